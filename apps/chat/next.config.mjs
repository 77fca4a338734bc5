process.env.NEXT_TELEMETRY_DISABLED = "1";

export default {
  // Next would otherwise ask the registry about upgrades, and write files of its own into this folder.
  agentRules: false,
  experimental: { agentUpgrade: false },
};
