import "@notdef/react/styles.css";
import { hydrateRoot } from "react-dom/client";
import { app } from "./app.mjs";

window.violations = [];
addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective));

const root = document.getElementById("root");
hydrateRoot(root, app(JSON.parse(decodeURIComponent(root.dataset.props))));
