import "notdef/element";
import { es } from "notdef/react/es";
import { createApp, h, ref, shallowRef } from "vue";
import { consent, gate } from "./notes.js";

const messages = shallowRef();
const outcome = ref("");

async function call() {
  messages.value = es;
  const { name } = await gate.authorize({ name: "list_notes" });
  outcome.value = `${name} was allowed`;
}

createApp(() => [
  h("button", { onClick: call }, "Call list_notes"),
  h("output", outcome.value),
  h("notdef-consent", { consent, messages: messages.value }),
]).mount("#app");
