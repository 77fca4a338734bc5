export const call = {
  "call.title": "Allow this call?",
  "call.tool": "The model wants to run",
  "call.arguments": "With these arguments",
  "call.noArguments": "With no arguments",
  "call.defaults": "The server fills in the rest",
  "call.defaultsExplain": "The model left these out, so the server's defaults apply.",
  "call.advice": "Deny the call unless you expected this.",
  "call.confirm": "Send the hidden text too",
  "call.deny": "Deny",
  "call.once": "Allow once",
  "call.always": "Always allow",
  "call.alwaysExplain": "Always lasts until this tool changes.",
};
