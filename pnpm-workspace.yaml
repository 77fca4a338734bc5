packages:
  - packages/*
  - apps/*
  - stories
  - e2e
  - bench

allowBuilds:
  esbuild: false

permissions:
  ai:
    skills: false
