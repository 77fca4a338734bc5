/** A phrase in each form that a language has. `#` stands for the number, and a form may do without it. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type Counting = {
  number: (count: number) => string;
  /** The form that `count` takes, or `other` where that form is not given. */
  plural: (count: number, forms: Forms) => string;
};

/** How a language writes numbers and counts things. Loading its data takes a while, so that waits for the first count. */
export function counting(locale: string): Counting {
  const number = (count: number): string => count.toLocaleString(locale);
  let rules: Intl.PluralRules | undefined;
  return {
    number,
    plural(count, forms) {
      rules ??= new Intl.PluralRules(locale);
      return (forms[rules.select(count)] ?? forms.other).replace("#", number(count));
    },
  };
}
