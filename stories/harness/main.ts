// An empty host page. Browser tests reach the library through `window.harness`, and render what they need.
// It is no story, because Storybook takes longer to load than most of those tests take to run.
import "@fontsource-variable/inter";
import "@fontsource-variable/jetbrains-mono";
import "@notdef/react/styles.css";
import "../src/stories.css";
import * as core from "@notdef/core";
import * as http from "@notdef/http";
import * as ui from "@notdef/react";
import { es } from "@notdef/react/es";
import * as RadixDialog from "@radix-ui/react-dialog";
import { createElement, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import * as samples from "../src/samples.ts";

const root = createRoot(document.querySelector("body > div") as Element);
const render = (element: ReactNode): void => flushSync(() => root.render(element));

Object.assign(window, { harness: { core, http, ui, es, samples, RadixDialog, h: createElement, render } });
