export { Code, Live } from "./example.tsx";
export { Props, PropTable } from "./props.tsx";
export { States } from "./states.tsx";
