/** A phrase in each form that a language has. `#` stands for the number, and a form may do without it. */
export type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

type Counting = {
  number: (count: number) => string;
  /** The form that `count` takes, or `other` where that form is not given. */
  plural: (count: number, forms: Forms) => string;
};

/** How a language writes numbers and counts things. */
export function counting(locale: string): Counting {
  const { format: number } = new Intl.NumberFormat(locale);
  const rules = new Intl.PluralRules(locale);
  return {
    number,
    plural: (count, forms) => (forms[rules.select(count)] ?? forms.other).replace("#", number(count)),
  };
}
