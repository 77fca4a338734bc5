import type { Messages } from "../../wording/en.ts";
import { number } from "./counts.ts";

export const pins = {
  "pins.title": "你的决定",
  "pins.loading": "正在读取你的决定。",
  "pins.empty": "还没有批准或拒绝过任何内容。",
  "pins.always": "始终允许调用",
  "pins.launch": "无需询问即可启动",
  "pins.earlier": "早期版本",
  "pins.grant": "授权",
  "pins.revoke": "撤销",
  "pins.revokeAll": "全部撤销",
  "pins.revoked": (count) => `已撤销 ${number(count)} 项决定。`,
  "pins.undo": "恢复",
} satisfies Messages;
