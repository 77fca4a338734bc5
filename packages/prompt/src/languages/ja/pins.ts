import type { Messages } from "../../wording/en.ts";
import { number } from "./counts.ts";

export const pins = {
  "pins.title": "これまでの判断",
  "pins.loading": "これまでの判断を読み込んでいます。",
  "pins.empty": "承認または拒否したものはまだありません。",
  "pins.always": "呼び出しを常に許可",
  "pins.launch": "確認なしで起動可能",
  "pins.earlier": "以前のバージョン",
  "pins.grant": "許可",
  "pins.revoke": "取り消す",
  "pins.revokeAll": "すべて取り消す",
  "pins.revoked": (count) => `${number(count)} 件の判断を取り消しました。`,
  "pins.undo": "元に戻す",
} satisfies Messages;
