packages:
  - packages/*
  - tools/*
  - bench

minimumReleaseAgeExclude:
  - zod@4.7.4

overrides:
  "@stdlib/ndarray-base-assert-is-data-type-object>@stdlib/ndarray-dtype-ctor": 0.1.1

permissions:
  esbuild:
    build: false
  pnpm:
    build: false
  tsdown:
    skills: false
