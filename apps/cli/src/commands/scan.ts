import { hasAlarm, reviewReading } from "../listing.ts";
import { type PolicyOptions, rulesOf } from "../options/policy.ts";
import { readSource, type Source, serverOf, type TimeoutOptions } from "../options/source.ts";
import { findingsReport } from "../terminal/findings-report.ts";
import { print, printJson } from "../terminal/output.ts";
import { EXIT, type ExitCode } from "../terminal/process.ts";

type Options = PolicyOptions & TimeoutOptions & { json?: boolean; notes?: boolean };

export async function scan(source: Source, options: Options): Promise<ExitCode> {
  const rules = await rulesOf(options);
  const reading = await readSource(source, options);
  const review = reviewReading(reading, { ...rules, server: serverOf(source, options) });

  if (options.json) printJson(review);
  else print(findingsReport(review.items, { withNotes: options.notes ?? false }));
  return hasAlarm(review, reading) ? EXIT.found : EXIT.clear;
}
