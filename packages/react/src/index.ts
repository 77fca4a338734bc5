"use client";

export type { Messages } from "@notdef/prompt";
export { ApprovalDialog, type ApprovalDialogProps } from "./approval-dialog.tsx";
export { ApprovedTools, type ApprovedToolsProps } from "./approved-tools.tsx";
export { ConsentHost, type ConsentHostProps } from "./consent-host.tsx";
export { DescriptorView, type DescriptorViewProps } from "./descriptor-view.tsx";
export { FieldDiff, type FieldDiffProps } from "./field-diff.tsx";
export {
  ElicitationCard,
  type ElicitationCardProps,
  ElicitationDialog,
  type ElicitationDialogProps,
} from "./questions/elicitation.tsx";
export {
  LaunchCard,
  type LaunchCardProps,
  LaunchDialog,
  type LaunchDialogProps,
} from "./questions/launch.tsx";
export {
  SamplingCard,
  type SamplingCardProps,
  SamplingDialog,
  type SamplingDialogProps,
} from "./questions/sampling.tsx";
export { RevealedText, type RevealedTextProps } from "./revealed-text.tsx";
export { ReviewPanel, type ReviewPanelProps } from "./review-panel.tsx";
export { ToolCallCard, type ToolCallCardProps } from "./tool-call-card.tsx";
export { ToolCallDialog, type ToolCallDialogProps } from "./tool-call-dialog.tsx";
