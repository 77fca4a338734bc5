// The page comes from this machine, so its size is no cause for a warning.
export default { build: { chunkSizeWarningLimit: 1000 } };
