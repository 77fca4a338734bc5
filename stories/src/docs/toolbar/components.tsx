// What `notdef/react` means in Storybook: the real components, in the toolbar's language.
// The examples can then be shown and run as they are, with nothing in them for Storybook's sake.
import * as real from "@notdef/react";
import type { ComponentType } from "react";
import { appearanceOf, useSettings } from "./settings.ts";

function translated<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  return function Translated(props) {
    const appearance = appearanceOf(useSettings().language);
    return <Component {...("messages" in props ? {} : appearance)} {...props} />;
  };
}

export const ApprovalDialog = translated(real.ApprovalDialog);
export const ApprovedTools = translated(real.ApprovedTools);
export const ConsentHost = translated(real.ConsentHost);
export const DescriptorView = translated(real.DescriptorView);
export const ElicitationCard = translated(real.ElicitationCard);
export const ElicitationDialog = translated(real.ElicitationDialog);
export const FieldDiff = translated(real.FieldDiff);
export const LaunchCard = translated(real.LaunchCard);
export const LaunchDialog = translated(real.LaunchDialog);
export const RevealedText = translated(real.RevealedText);
export const ReviewPanel = translated(real.ReviewPanel);
export const SamplingCard = translated(real.SamplingCard);
export const SamplingDialog = translated(real.SamplingDialog);
export const ToolCallCard = translated(real.ToolCallCard);
export const ToolCallDialog = translated(real.ToolCallDialog);
