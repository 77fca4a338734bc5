import type { ReactElement } from "react";
import { Table, withCode } from "./table.tsx";

type Prop = { name: string; type: string; description: string; required?: boolean };

/** What Storybook's build reads from a component's types and doc comments. */
type Documented = {
  __docgenInfo: {
    props: Record<string, { required: boolean; description: string; tsType: { name: string; raw?: string } }>;
  };
};

const SHARED = ["container", "messages", "theme", "dir", "className"];

/** Required props first, then the component's own, then those that every component takes. */
const rank = ({ name, required }: Prop): number => (required ? -2 : SHARED.indexOf(name));

/** A type by its public name, less its comments and the indent of the type around it. */
const tidy = (type: string): string =>
  type
    .replace(/^Partial<MessageTable.*/, "Messages")
    .replace(/\s*\/\*\*.*?\*\//gs, "")
    .replace(/\n +(\S)/g, (_, first) => (first === "}" ? "\n}" : `\n  ${first}`));

/** `generics` names the type parameters, which the build leaves unresolved. */
export function Props({
  of,
  generics = {},
}: {
  of: Documented;
  generics?: Record<string, string>;
}): ReactElement {
  const props = Object.entries(of.__docgenInfo.props).map(([name, { tsType, ...prop }]) => {
    const type = tidy(tsType.raw ?? tsType.name).replace(/\w+/g, (word) => generics[word] ?? word);
    return { ...prop, name, type };
  });
  return <PropTable label="Prop" props={props.toSorted((a, b) => rank(a) - rank(b))} />;
}

export function PropTable({ label, props }: { label: string; props: Prop[] }): ReactElement {
  return (
    <Table label={label} columns={[label, "Type and description"]}>
      {props.map(({ name, type, description, required }) => (
        <tr key={name}>
          <th scope="row">
            <code>{name}</code>
            {required && <small>Required</small>}
          </th>
          <td>
            <code className="docs-type">{type}</code>
            <p>{withCode(description)}</p>
          </td>
        </tr>
      ))}
    </Table>
  );
}
