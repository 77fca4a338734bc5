import { renderToString } from "react-dom/server";
import { app } from "./app.mjs";

export const render = (props) => renderToString(app(props));
