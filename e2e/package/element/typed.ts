import { createConsent } from "notdef/core";
import "notdef/element";
import { es } from "notdef/react/es";

const element = document.createElement("notdef-consent");
element.consent = createConsent();
element.messages = es;
// @ts-expect-error: this would pass if the property were `any`
element.consent = "consent";
