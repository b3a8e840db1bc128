---
lockfileVersion: '9.0'

importers:

  .:
    configDependencies: {}
    packageManagerDependencies:
      pnpm:
        specifier: 12.31.0
        version: 12.31.0

packages:

  '@pnpm/exe.android-arm64@12.31.0':
    resolution: {integrity: sha512-myc3sYU2sGtWKwjdAGNvrC0WnKivnc7DQATat9uV09EhvHV42u5hzbD6E261g51cTYsLBLlWPi0c6Tk9iRmjfw==}
    cpu: [arm64]
    os: [android]

  '@pnpm/exe.android-x64@12.31.0':
    resolution: {integrity: sha512-wa9e51sHh04Ug2HlLRJLVIPHeVoq0NyLQuti7/9PZGTrVlxZSfMh/z1+x1QXUWuxV44bgPnyvmYL3PL7T+QYpw==}
    cpu: [x64]
    os: [android]

  '@pnpm/exe.darwin-arm64@12.31.0':
    resolution: {integrity: sha512-3lh5EZ3/x7mqcmhMcPeQNesUEP7cshw/xi2hiC7Agsv0MtFXaDuEYXSBafADmVjh04zKNQSbDoM3sLvnujHSiw==}
    cpu: [arm64]
    os: [darwin]

  '@pnpm/exe.darwin-x64@12.31.0':
    resolution: {integrity: sha512-n42JtIdYRR2a+hjSscRH18q0igZPhr5mX8DOyRpRBX48pRwgRftlarqQwZZQ4etadE17+NHJX3rlS77940fWCQ==}
    cpu: [x64]
    os: [darwin]

  '@pnpm/exe.freebsd-x64@12.31.0':
    resolution: {integrity: sha512-7j5KJQBz5rlB4lmHP4IKdd598kUDSzyETEW7pUHMcqHTO5Ofwt461b4S8D0H4p2BNqL9k8PyYGJffl7elb+hZQ==}
    cpu: [x64]
    os: [freebsd]

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    resolution: {integrity: sha512-LNjpKM5x3Nu2LqIHfn1QBD6CssAPcpUeOlnwPW8+hTEl9SXm+X0GIm749YiI4e8ZEKCvUgnkJCtNjA3CRCMAlg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-arm64@12.31.0':
    resolution: {integrity: sha512-zsHXvsTqMDcydOY6DGD4JeNqWJD74IGPk+UodofXCAqBQza1BKnatmJJgoryqP6Mspnc4+cIdGXSlykB4mwbHg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-loong64@12.31.0':
    resolution: {integrity: sha512-3t6Kf8E0i2BGAfuZrlDhW+ss66MhtCMvS0wN8F50FD/Mj6v/TjoVVnC0NW2XOYvjDDPIGnAcE18nYeHQQqo80w==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-ppc64@12.31.0':
    resolution: {integrity: sha512-vThFJ1mSUaT0XpBKDk4/TPLU2pKI0KBH1psQx755ulvv5kQKBrzHbibSEV9+2FBIsAse/ZUELb5/Hf7sfvdNLQ==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-riscv64@12.31.0':
    resolution: {integrity: sha512-hbwxUdpoAvwvS4hGAXgKeaTZobHvE5UpuaMkuEN58x7hwAN/WgG0vm5kATtvfm0YCP+0lS0xn0u9QHrsyCFYzQ==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-s390x@12.31.0':
    resolution: {integrity: sha512-El49fqB5a4pHQXIf4eX+OzWb7+3ehVbiWBAkLp2eZVr3NDPbacR+2L8sC01nk+iljtypSTzOQcIxapMZuzV2Aw==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-x64-musl@12.31.0':
    resolution: {integrity: sha512-50WiKd0HLE2qx21OzK+l1WBGOxJJlyE7d/Cg++UH6WLxIxptK7RNbHbF7pgz0qXtOtZP5pUKLf/W1CpK3iRlMg==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-x64@12.31.0':
    resolution: {integrity: sha512-FbXjzFxWxRxmNgeD6M6/YIHQuA+z3/hyvlPqCvrfe8aN0vekv+QUp7FrutIwqd2iqhOSuZWQHCTulRdCV/Qz6g==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.netbsd-x64@12.31.0':
    resolution: {integrity: sha512-9ZUyCb9MhLbHXiug3cxupBccda4n8OBFzOEfEe50tC2DUmS6lrfpeznHsi0k5DrNMpW9zuQs46/dGoRnUdl1oQ==}
    cpu: [x64]
    os: [netbsd]

  '@pnpm/exe.win32-arm64@12.31.0':
    resolution: {integrity: sha512-wb17+z33doGg4urel6mlxqF+DeA7nuD05fgtRrXt+zDZeXDkyReEh5t16S4SiKt9bPcixhRO2CcxXkSlvpSkHA==}
    cpu: [arm64]
    os: [win32]

  '@pnpm/exe.win32-x64@12.31.0':
    resolution: {integrity: sha512-Nhj88NukbtfxL4tkH7S050ALVyNWASRIUnWaWccd4QRcDEansWbirYajrm/FeZt+VLz4gmi9lUGNi78wl0vT6Q==}
    cpu: [x64]
    os: [win32]

  pnpm@12.31.0:
    resolution: {integrity: sha512-kM3+6MZe+YIIFSUmk7DKFNFrsVKD+1cp2Cs33DPEb2mg3CU5wMyop/c3paHiCjUdYwYRzggJUE+CTap+NvS50A==}
    engines: {node: '>=18'}
    hasBin: true

snapshots:

  '@pnpm/exe.android-arm64@12.31.0':
    optional: true

  '@pnpm/exe.android-x64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-arm64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-x64@12.31.0':
    optional: true

  '@pnpm/exe.freebsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64@12.31.0':
    optional: true

  '@pnpm/exe.linux-loong64@12.31.0':
    optional: true

  '@pnpm/exe.linux-ppc64@12.31.0':
    optional: true

  '@pnpm/exe.linux-riscv64@12.31.0':
    optional: true

  '@pnpm/exe.linux-s390x@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64@12.31.0':
    optional: true

  '@pnpm/exe.netbsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.win32-arm64@12.31.0':
    optional: true

  '@pnpm/exe.win32-x64@12.31.0':
    optional: true

  pnpm@12.31.0:
    optionalDependencies:
      '@pnpm/exe.android-arm64': 12.31.0
      '@pnpm/exe.android-x64': 12.31.0
      '@pnpm/exe.darwin-arm64': 12.31.0
      '@pnpm/exe.darwin-x64': 12.31.0
      '@pnpm/exe.freebsd-x64': 12.31.0
      '@pnpm/exe.linux-arm64': 12.31.0
      '@pnpm/exe.linux-arm64-musl': 12.31.0
      '@pnpm/exe.linux-loong64': 12.31.0
      '@pnpm/exe.linux-ppc64': 12.31.0
      '@pnpm/exe.linux-riscv64': 12.31.0
      '@pnpm/exe.linux-s390x': 12.31.0
      '@pnpm/exe.linux-x64': 12.31.0
      '@pnpm/exe.linux-x64-musl': 12.31.0
      '@pnpm/exe.netbsd-x64': 12.31.0
      '@pnpm/exe.win32-arm64': 12.31.0
      '@pnpm/exe.win32-x64': 12.31.0

---
lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

overrides:
  '@stdlib/ndarray-base-assert-is-data-type-object>@stdlib/ndarray-dtype-ctor': 0.1.1

importers:

  .:
    devDependencies:
      '@biomejs/biome':
        specifier: 2.6.13
        version: 2.6.13
      '@types/node':
        specifier: ^26.6.13
        version: 26.6.13
      cross-env:
        specifier: ^10.1.0
        version: 10.1.0
      pnpm:
        specifier: 12.31.0
        version: 12.31.0
      turbo:
        specifier: 2.11.20
        version: 2.11.20
      typescript:
        specifier: 7.1.2
        version: 7.1.2
      vitest:
        specifier: 5.1.2
        version: 5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2))

  bench:
    devDependencies:
      '@gemmsmith/browsers':
        specifier: workspace:*
        version: link:../tools/browsers
      esbuild:
        specifier: ^0.28.2
        version: 0.28.2
      gemmsmith:
        specifier: link:..
        version: link:..
      node-api-headers:
        specifier: ^1.9.0
        version: 1.9.0
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  packages/compiler:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../kernels-wasm
      '@gemmsmith/linalg':
        specifier: workspace:*
        version: link:../linalg
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../runtime
      fast-check:
        specifier: ^5.0.1
        version: 5.0.1
      watr:
        specifier: ^5.13.8
        version: 5.13.8

  packages/generator:
    devDependencies:
      handlebars:
        specifier: ^4.7.10
        version: 4.7.10
      ts-morph:
        specifier: ^29.1.1
        version: 29.1.1
      zod:
        specifier: ^4.7.4
        version: 4.7.4

  packages/kernels-native:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      node-api-headers:
        specifier: ^1.9.0
        version: 1.9.0
      p-limit:
        specifier: ^7.3.3
        version: 7.3.3
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  packages/kernels-wasm:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      lzma1:
        specifier: 0.3.0
        version: 0.3.0
      wabt:
        specifier: 1.0.39
        version: 1.0.39

  packages/linalg:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      '@gemmsmith/kernels-native':
        specifier: workspace:*
        version: link:../kernels-native
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../kernels-wasm
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../runtime
      fast-check:
        specifier: ^5.0.1
        version: 5.0.1
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  packages/runtime:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      '@gemmsmith/kernels-native':
        specifier: workspace:*
        version: link:../kernels-native
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../kernels-wasm
      pure-rand:
        specifier: 8.4.2
        version: 8.4.2
      tsdown:
        specifier: 0.23.13
        version: 0.23.13(@arethetypeswrong/core@0.18.5)(publint@0.3.25)(typescript@7.1.2)

  packages/tests:
    devDependencies:
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../generator
      '@gemmsmith/kernels-native':
        specifier: workspace:*
        version: link:../kernels-native
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../kernels-wasm
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../runtime
      '@stdlib/array-complex128':
        specifier: ^0.3.2
        version: 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64':
        specifier: ^0.3.2
        version: 0.3.2(supports-color@7.2.0)
      '@stdlib/blas-base-dgemm':
        specifier: ^0.1.1
        version: 0.1.1(supports-color@7.2.0)
      '@stdlib/blas-base-sgemm':
        specifier: ^0.1.1
        version: 0.1.1(supports-color@7.2.0)
      '@stdlib/complex-float32-ctor':
        specifier: ^0.1.1
        version: 0.1.1
      '@stdlib/complex-float64-ctor':
        specifier: ^0.1.2
        version: 0.1.2
      '@stdlib/ndarray-base-reverse':
        specifier: ^0.3.1
        version: 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-transpose':
        specifier: ^0.2.4
        version: 0.2.4(supports-color@7.2.0)
      '@stdlib/ndarray-ctor':
        specifier: ^0.3.1
        version: 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtype-ctor':
        specifier: ^0.1.1
        version: 0.1.1(supports-color@7.2.0)
      fast-check:
        specifier: ^5.0.1
        version: 5.0.1
      gemmsmith:
        specifier: link:../..
        version: link:../..
      mathjs:
        specifier: ^15.3.0
        version: 15.3.0
      ml-matrix:
        specifier: ^6.15.1
        version: 6.15.1
      ndarray:
        specifier: ^1.1.1
        version: 1.1.1
      numpy-ts:
        specifier: ^1.7.0
        version: 1.7.0
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  tools/browsers:
    devDependencies:
      '@gemmsmith/platforms':
        specifier: workspace:*
        version: link:../platforms
      esbuild:
        specifier: ^0.28.2
        version: 0.28.2
      playwright-core:
        specifier: ^1.66.1
        version: 1.66.1
      puppeteer-core:
        specifier: ^26.3.0
        version: 26.3.0
      vite:
        specifier: ^8.4.6
        version: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  tools/platforms:
    devDependencies:
      '@arethetypeswrong/cli':
        specifier: ^0.18.6
        version: 0.18.6
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../../packages/generator
      '@gemmsmith/kernels-native':
        specifier: workspace:*
        version: link:../../packages/kernels-native
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../../packages/runtime
      esbuild:
        specifier: ^0.28.2
        version: 0.28.2
      gemmsmith:
        specifier: link:../..
        version: link:../..
      p-limit:
        specifier: ^7.3.3
        version: 7.3.3
      publint:
        specifier: ^0.3.25
        version: 0.3.25
      zx:
        specifier: ^8.8.5
        version: 8.8.5

  tools/playground:
    devDependencies:
      '@gemmsmith/bench':
        specifier: workspace:*
        version: link:../../bench
      '@gemmsmith/browsers':
        specifier: workspace:*
        version: link:../browsers
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../../packages/generator
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../../packages/kernels-wasm
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../../packages/runtime
      vite:
        specifier: ^8.4.6
        version: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)

  tools/tuner:
    devDependencies:
      '@gemmsmith/bench':
        specifier: workspace:*
        version: link:../../bench
      '@gemmsmith/generator':
        specifier: workspace:*
        version: link:../../packages/generator
      '@gemmsmith/kernels-native':
        specifier: workspace:*
        version: link:../../packages/kernels-native
      '@gemmsmith/kernels-wasm':
        specifier: workspace:*
        version: link:../../packages/kernels-wasm
      '@gemmsmith/runtime':
        specifier: workspace:*
        version: link:../../packages/runtime
      ts-morph:
        specifier: ^29.1.1
        version: 29.1.1

packages:

  '@andrewbranch/untar.js@1.0.4':
    resolution: {integrity: sha512-pVXSwPsLuw8IGLo2Di0EaOfsk+ntVvpkk942J/sHYIkwvtKUakEcPh7HBgZ6tuimgzKSEHgCvO4XgQ05DEbwDw==}

  '@arethetypeswrong/cli@0.18.6':
    resolution: {integrity: sha512-ajZVrYLevYHpVv2Hp5NA9H4Q6JfyWqpFPpFXKYw68pTuzhnI5carm3DXFGku1uoVOJhrK8aPWas8ZSYLzGUvcQ==}
    engines: {node: '>=20'}
    hasBin: true

  '@arethetypeswrong/core@0.18.5':
    resolution: {integrity: sha512-9ytjzGwxjm9Uz7I9avfbt5vlQt6uk9uRRESzJjqrznl6WKvI6dwYTo+vJ3U02Wrq/mR3iql/PzhvHhKdJIAjDQ==}
    engines: {node: '>=20'}

  '@babel/runtime@7.29.22':
    resolution: {integrity: sha512-06fZmvFm1sGjnLF/9tL0fO1XOhCFiZ3cwEQUAZokf9KdUF+2IZoD6ezqyQ6sv6zSTAZ0JC091EmUQ7oIu+Nh4g==}
    engines: {node: '>=6.9.0'}

  '@biomejs/biome@2.6.13':
    resolution: {integrity: sha512-dSSwpdbpwQ84KG9P3+ntL3OFM1gsGG1zcInLnPOoQaxj0fqzPiiWxq7LhDFl2TgZKU7vdSTeUtjH4zYDjii88Q==}
    engines: {node: '>=14.21.3'}
    hasBin: true

  '@biomejs/cli-android-arm64@2.6.13':
    resolution: {integrity: sha512-Uu6metUq8M61Dz7Mk3oWMkzhhC6Mbq8X6HSZLlyYGXAFg9pDTTDggqiSltF2Rgnehy2Y4l7Okpd0sNTpgoUEVg==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [android]

  '@biomejs/cli-android-x64@2.6.13':
    resolution: {integrity: sha512-lddQop25FcFleZYJQ8uoZ2Hi33qd5B1s/NdHWC1/Q4A1iLYNFvIAMVI2R0tMD/9u/S/RKyNrA7orlSTEHNI4rg==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [android]

  '@biomejs/cli-darwin-arm64@2.6.13':
    resolution: {integrity: sha512-tqNG/eWVZuAA5bLW9t6YdGXUoh5A7+VFwJQwJwwd1gLLK+xgVsFcuPS0GpCx7KktbvNjrpUg/Jy33Fm7VjwrYw==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [darwin]

  '@biomejs/cli-darwin-x64@2.6.13':
    resolution: {integrity: sha512-Q4/xtXQgGzXSL+MXHvTUz12O6KGU09zwy/9Yu7/nYBHDlM/nnWZ7zLbffEojy25OHIaQci4nGNDCCJYEktkQ5g==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [darwin]

  '@biomejs/cli-linux-arm64-musl@2.6.13':
    resolution: {integrity: sha512-AiX+c77Y2bZHHE4my6AgP+sRjJkD5ZBrCI4j0oDXE/fPnjvQQYXLi0wnu9Pq332ZnL3h99SRKd4cQHGl8DsxdA==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-arm64@2.6.13':
    resolution: {integrity: sha512-5TUk4B+CM/pNP1/JUu/tTaRIEEZcXgsUuxDKu6DpA73Y1DmUXs1jedbXXy9qWti1OtTGkjAboLT+vJJTB0Ow1A==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-linux-x64-musl@2.6.13':
    resolution: {integrity: sha512-/iSp3P6XSO53s/41dqE89b5GB7c9ORX5WtlWniyzfk6Vsa+Lj8JzbHyMhzC7V1Q1LCWaLkWAbnCH1MEjC2r4aw==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@biomejs/cli-linux-x64@2.6.13':
    resolution: {integrity: sha512-kyQ4lUqMVyKW8nyAZFnTPRIsZVNws8tsKwShhAMWeGrHzD5ll1U2N811MW1r5TABIolGRmbB9NqGcLZWyZXMpA==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@biomejs/cli-win32-arm64@2.6.13':
    resolution: {integrity: sha512-4rgnhfmcia6iq2pZpHA8jnSXTZeqJqJSmzjUxCQ/r2b9SzDD3JOk9zCNH8Zan+s8rMXzfmi073EdiMLAm4/qhg==}
    engines: {node: '>=14.21.3'}
    cpu: [arm64]
    os: [win32]

  '@biomejs/cli-win32-x64@2.6.13':
    resolution: {integrity: sha512-V38mVyJ3WBZMCCKF58hHc1/upQnB2QvNNpCs9fPLY7mfp29M6H7ew2ZXn70HA6XrzoS+vfsPJDnm6OQAA4LsEA==}
    engines: {node: '>=14.21.3'}
    cpu: [x64]
    os: [win32]

  '@colors/colors@1.5.0':
    resolution: {integrity: sha512-ooWCrlZP11i8GImSjTHYHLkvFDP48nS4+204nGb1RiX/WXYHmJA2III9/e2DWVabCESdW7hBAEzHRqUn9OUVvQ==}
    engines: {node: '>=0.1.90'}

  '@epic-web/invariant@1.0.0':
    resolution: {integrity: sha512-lrTPqgvfFQtR/eY/qkIzp98OGdNJu0m5ji3q/nJI8v3SXkRKEnWiOxMmbvcSoAIzv/cGiuvRy57k4suKQSAdwA==}

  '@esbuild/aix-ppc64@0.28.2':
    resolution: {integrity: sha512-XExcO+dvLKvVtNTibSTBej1NCAbaGhWn9Ww1ZPx80qsahhPFe/8jgWP0IchNe0F3HwkU7n8ejhH8bjonqht8mQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [aix]

  '@esbuild/android-arm64@0.28.2':
    resolution: {integrity: sha512-5YfKeeI8qWfBZIX+u2xZC3Zlb3Os/gLS2sbEKM+I4ZOcsWmHS2WLysCcQZDAFRslDUU5Oiq44gf6PYN1vGwG5A==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [android]

  '@esbuild/android-arm@0.28.2':
    resolution: {integrity: sha512-kXXoiPVVGQcnIYGOeaovwOURpniDBpSq4A03qkQ+BMQqtGG6HYap3xne9C1O1yo4TR3qxlCX5IqqmX6fFo2Lqg==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [android]

  '@esbuild/android-x64@0.28.2':
    resolution: {integrity: sha512-O387ite7SzUyCcy3JQX4P4bLtEA7bLLkx+esve5JHnyYfNTxcVpXZo9jhdB0lTKN44gztELTdU7nS8Nr16Fs1Q==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [android]

  '@esbuild/darwin-arm64@0.28.2':
    resolution: {integrity: sha512-n4KqkOQrraxHJcgjM1RvwbigfQKIKJVpM7xp+KsxiyUSrRdIXnt73VhrPAx0fV44hgfmIVKjxMN9J1t5jySVkw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [darwin]

  '@esbuild/darwin-x64@0.28.2':
    resolution: {integrity: sha512-uq6suIWYP37qzGddBKPw5QEQPi6HiLGsO7UmkpfyaYNQ3D+rN6w6WfwH+nuqcGXWvawGwxOEroO4YGnFh95azw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [darwin]

  '@esbuild/freebsd-arm64@0.28.2':
    resolution: {integrity: sha512-n+I0BTSRIoy+d6RPKnEVwql5UwBJolytvY4mAOIEJorKlqgPII8ix6slVVrfZ5Tnj7glIZvloylbB/EJPMWEXw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [freebsd]

  '@esbuild/freebsd-x64@0.28.2':
    resolution: {integrity: sha512-78XJTJkvPs0kz2w61301PJjXl4g7q3JqiYMZ/M/yVI73EHBrCRTgkhu9oqG7vPqq+a/yadEW8aD+agKlk5xrmg==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [freebsd]

  '@esbuild/linux-arm64@0.28.2':
    resolution: {integrity: sha512-pW4AC0P3it8c7do9MVM4p51FzHzdM/TZrerurgRcHJ2WTa1VQ1CIq18xncfpBJw4ojkiZZrKW2yIBWBP92j6Ug==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [linux]

  '@esbuild/linux-arm@0.28.2':
    resolution: {integrity: sha512-XlDnu2q5yoqems+xay6wSAcg9DDD7K9RLKZEBOMZm3ckNpJBvOX20tSfby8KfrrhINDyv9V2YVZKY/SpoGJI8w==}
    engines: {node: '>=18'}
    cpu: [arm]
    os: [linux]

  '@esbuild/linux-ia32@0.28.2':
    resolution: {integrity: sha512-CYbnj78HsIeA+DhgUKgFCfvNsTHFhMMrinUrMZpDXJXKN8T3XViTZ/+wtHeVxEWY8ewSzTFN+nRmSwO2tZaLUQ==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [linux]

  '@esbuild/linux-loong64@0.28.2':
    resolution: {integrity: sha512-buwkd8nsph4R+ajRvw0qM5Hja/TXQow3ptzWO2EbG/cqcIkHloRrdlBtQlshyYGTNFvfkfJ5tpPLVkY4DtsPfQ==}
    engines: {node: '>=18'}
    cpu: [loong64]
    os: [linux]

  '@esbuild/linux-mips64el@0.28.2':
    resolution: {integrity: sha512-ZVykbDyk7519VwiNb9Lcj9m8XM6v5V9uKPvrEMkkEedVewf+0itkhahp4HDpgERXhwLRpWFypsGbG/J8s0QjJA==}
    engines: {node: '>=18'}
    cpu: [mips64el]
    os: [linux]

  '@esbuild/linux-ppc64@0.28.2':
    resolution: {integrity: sha512-CAXl+Dtd9UUuJd8pKKdwh6MLm3MUMiqMPmhZ3tTSXPqfyQ3vDl6R5hZdZ/kYojK4ofXtdfSv1tFq8XzWx3heNQ==}
    engines: {node: '>=18'}
    cpu: [ppc64]
    os: [linux]

  '@esbuild/linux-riscv64@0.28.2':
    resolution: {integrity: sha512-GeXCej4IQtU1B+QlDV8W/RRvbzI3O/Stss+/bCXv4lZls5WGRtu2a+3JkA3i4qIUlMXpcHebWpF8AkJhATowuA==}
    engines: {node: '>=18'}
    cpu: [riscv64]
    os: [linux]

  '@esbuild/linux-s390x@0.28.2':
    resolution: {integrity: sha512-3H1weTYZPxt/WOhByszQZybS9w5lKzUn1FDMsgEChbHWQwHYQQRfBxgCcZvPhjHfKyJjIievvMmEUawJrdY9Dg==}
    engines: {node: '>=18'}
    cpu: [s390x]
    os: [linux]

  '@esbuild/linux-x64@0.28.2':
    resolution: {integrity: sha512-4xTZr1FUmSoQW4XIWmit3tzQrUTZM+N3P0XV8xROKYF50XfI7xeO90+1bZvNwxIufQ9hDQVRJH5YhgPVF8A/HQ==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [linux]

  '@esbuild/netbsd-arm64@0.28.2':
    resolution: {integrity: sha512-sSATRjPeDBg3pdgHoQfoYBob11Kk1FGa9lui5RIHZCoCkJa9QKlvl3/vKz2usCmYYjs7ymJR/2Nnsqe+Hjt5nw==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [netbsd]

  '@esbuild/netbsd-x64@0.28.2':
    resolution: {integrity: sha512-lqnzCV+mM0gIADaKihiCg6ifgfU2L3h5E33rNQBN1Y4MaVGnzryzmvvf7UHxprpQdE8hpqLolJ9Rl+SkIRDpyw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [netbsd]

  '@esbuild/openbsd-arm64@0.28.2':
    resolution: {integrity: sha512-AL2qJILH7lNjrDmCQDvdxMfAUIv8KMNZOvrwAQ8i8//ntL9FflhOyMJ8OZSMBb8/AWXe3/5v5S20y3zCoZWKoQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openbsd]

  '@esbuild/openbsd-x64@0.28.2':
    resolution: {integrity: sha512-QtiuPytchRyC4rwUKhexJdQKvDuZ6hWloi3igqPQNUJCS1/v9EiO3UTOXR6A3FoMo4fnAKbWJdqaIwhOzh8qEw==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [openbsd]

  '@esbuild/openharmony-arm64@0.28.2':
    resolution: {integrity: sha512-WkhYDmpTjLvGlScA1rwjRUmhl4k8oXR3cIbtqWmELgU/dFeHHlEllxDvdWcNJV9rbzCexB5vz8gtNewWLgCT7Q==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [openharmony]

  '@esbuild/sunos-x64@0.28.2':
    resolution: {integrity: sha512-GPMSkTOtMnv2U2F8gxe4Io6qmVs+YKyp832Etqqxr0hFngmXQ3rzwytelm3GIn7T4VviRUlf3sOgBOiTdvaf7g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [sunos]

  '@esbuild/win32-arm64@0.28.2':
    resolution: {integrity: sha512-PIhhEkE9uPBleRBrQEJpUn7MBnibZzbGzYWPmY3x+YoVg/95zbjB4CxPPOQ8l5tYYM4mMaCthF8/1DIfBQQyWQ==}
    engines: {node: '>=18'}
    cpu: [arm64]
    os: [win32]

  '@esbuild/win32-ia32@0.28.2':
    resolution: {integrity: sha512-YmJbfTlvU7Sdn9BB+4PRES4oB6pxgS37MAONj+hBr/cpXS1aBPKXxNnDbu+QCWPj0o9dgyxeq79g6c5P8KeuYA==}
    engines: {node: '>=18'}
    cpu: [ia32]
    os: [win32]

  '@esbuild/win32-x64@0.28.2':
    resolution: {integrity: sha512-5ebpxr3nWMzrL/rnUI755Jkuee0bHL/Gq0WTF9lvcpv73wAp5eu8MfBUgWK9bhWvZjj7yX8etf/8tI8Ney695g==}
    engines: {node: '>=18'}
    cpu: [x64]
    os: [win32]

  '@isaacs/nonrecursive-glob-match@1.2.0':
    resolution: {integrity: sha512-dtyYTFOINBCezVsf0cwf6E8E6D7ItSPXikUDDad5yTnog19DuJyoqYIV4s6Cuz24YzmlxjqItGlLqJ5+qX4kvw==}

  '@jridgewell/resolve-uri@3.1.3':
    resolution: {integrity: sha512-lhTtjtoEArWBjismtfS761S9Hlyn+nIZqOZVYoZ1Xn82PMNMVnk+jj/NhC4fAXGTs7ydONcJiR5vyQBTMDu27g==}
    engines: {node: '>=6.0.0'}

  '@jridgewell/sourcemap-codec@1.6.0':
    resolution: {integrity: sha512-T7jf+5zgsZHwNJ4lvQ7/aezbyk0nNX+zJVWpmHA7VYsEx7a7qr5Rg5IbtJFqkgze5Y2sruq1RUY8Q837Od7iFw==}

  '@jridgewell/trace-mapping@0.3.31':
    resolution: {integrity: sha512-zzNR+SdQSDJzc8joaeP8QQoCQr8NuYx2dIIytl1QeBEZHJ9uW6hebsrYgbz8hJwUQao3TWCMtmfV8Nu1twOLAw==}

  '@loaderkit/resolve@1.0.7':
    resolution: {integrity: sha512-+aKYfir2rtx8dJgKEDJvaMKFcLvPhV5Ph0LdRg0GntUvHpa28syhpEKQ4b3ds9JnuuhsiICDnpFfz7uLMrhaiw==}

  '@oxc-project/types@0.164.0':
    resolution: {integrity: sha512-1JjEcP70HexWwqyVcprAljkmeuPuX455ayiUrqnbXEt3NeN/N0+qxCkln3Gywccyd625TfmrqY3nwoLyKO6r6g==}

  '@pnpm/exe.android-arm64@12.31.0':
    resolution: {integrity: sha512-myc3sYU2sGtWKwjdAGNvrC0WnKivnc7DQATat9uV09EhvHV42u5hzbD6E261g51cTYsLBLlWPi0c6Tk9iRmjfw==}
    cpu: [arm64]
    os: [android]

  '@pnpm/exe.android-x64@12.31.0':
    resolution: {integrity: sha512-wa9e51sHh04Ug2HlLRJLVIPHeVoq0NyLQuti7/9PZGTrVlxZSfMh/z1+x1QXUWuxV44bgPnyvmYL3PL7T+QYpw==}
    cpu: [x64]
    os: [android]

  '@pnpm/exe.darwin-arm64@12.31.0':
    resolution: {integrity: sha512-3lh5EZ3/x7mqcmhMcPeQNesUEP7cshw/xi2hiC7Agsv0MtFXaDuEYXSBafADmVjh04zKNQSbDoM3sLvnujHSiw==}
    cpu: [arm64]
    os: [darwin]

  '@pnpm/exe.darwin-x64@12.31.0':
    resolution: {integrity: sha512-n42JtIdYRR2a+hjSscRH18q0igZPhr5mX8DOyRpRBX48pRwgRftlarqQwZZQ4etadE17+NHJX3rlS77940fWCQ==}
    cpu: [x64]
    os: [darwin]

  '@pnpm/exe.freebsd-x64@12.31.0':
    resolution: {integrity: sha512-7j5KJQBz5rlB4lmHP4IKdd598kUDSzyETEW7pUHMcqHTO5Ofwt461b4S8D0H4p2BNqL9k8PyYGJffl7elb+hZQ==}
    cpu: [x64]
    os: [freebsd]

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    resolution: {integrity: sha512-LNjpKM5x3Nu2LqIHfn1QBD6CssAPcpUeOlnwPW8+hTEl9SXm+X0GIm749YiI4e8ZEKCvUgnkJCtNjA3CRCMAlg==}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-arm64@12.31.0':
    resolution: {integrity: sha512-zsHXvsTqMDcydOY6DGD4JeNqWJD74IGPk+UodofXCAqBQza1BKnatmJJgoryqP6Mspnc4+cIdGXSlykB4mwbHg==}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-loong64@12.31.0':
    resolution: {integrity: sha512-3t6Kf8E0i2BGAfuZrlDhW+ss66MhtCMvS0wN8F50FD/Mj6v/TjoVVnC0NW2XOYvjDDPIGnAcE18nYeHQQqo80w==}
    cpu: [loong64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-ppc64@12.31.0':
    resolution: {integrity: sha512-vThFJ1mSUaT0XpBKDk4/TPLU2pKI0KBH1psQx755ulvv5kQKBrzHbibSEV9+2FBIsAse/ZUELb5/Hf7sfvdNLQ==}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-riscv64@12.31.0':
    resolution: {integrity: sha512-hbwxUdpoAvwvS4hGAXgKeaTZobHvE5UpuaMkuEN58x7hwAN/WgG0vm5kATtvfm0YCP+0lS0xn0u9QHrsyCFYzQ==}
    cpu: [riscv64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-s390x@12.31.0':
    resolution: {integrity: sha512-El49fqB5a4pHQXIf4eX+OzWb7+3ehVbiWBAkLp2eZVr3NDPbacR+2L8sC01nk+iljtypSTzOQcIxapMZuzV2Aw==}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.linux-x64-musl@12.31.0':
    resolution: {integrity: sha512-50WiKd0HLE2qx21OzK+l1WBGOxJJlyE7d/Cg++UH6WLxIxptK7RNbHbF7pgz0qXtOtZP5pUKLf/W1CpK3iRlMg==}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@pnpm/exe.linux-x64@12.31.0':
    resolution: {integrity: sha512-FbXjzFxWxRxmNgeD6M6/YIHQuA+z3/hyvlPqCvrfe8aN0vekv+QUp7FrutIwqd2iqhOSuZWQHCTulRdCV/Qz6g==}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@pnpm/exe.netbsd-x64@12.31.0':
    resolution: {integrity: sha512-9ZUyCb9MhLbHXiug3cxupBccda4n8OBFzOEfEe50tC2DUmS6lrfpeznHsi0k5DrNMpW9zuQs46/dGoRnUdl1oQ==}
    cpu: [x64]
    os: [netbsd]

  '@pnpm/exe.win32-arm64@12.31.0':
    resolution: {integrity: sha512-wb17+z33doGg4urel6mlxqF+DeA7nuD05fgtRrXt+zDZeXDkyReEh5t16S4SiKt9bPcixhRO2CcxXkSlvpSkHA==}
    cpu: [arm64]
    os: [win32]

  '@pnpm/exe.win32-x64@12.31.0':
    resolution: {integrity: sha512-Nhj88NukbtfxL4tkH7S050ALVyNWASRIUnWaWccd4QRcDEansWbirYajrm/FeZt+VLz4gmi9lUGNi78wl0vT6Q==}
    cpu: [x64]
    os: [win32]

  '@publint/pack@0.1.7':
    resolution: {integrity: sha512-4EDEmvxWtgsCnnVeBvtFIFZtUhPPt1+bA9JrSwU4Sa//6oKtzCSlGGXYJr44OD9aGISymbieJ4mCKHUygUDU+g==}
    engines: {node: '>=18'}

  '@puppeteer/browsers@3.3.3':
    resolution: {integrity: sha512-Spnk3z9f0kdpv2MDtrYKLBgfiOHZS8VpoSPUMRtvNSByTR6cwZqNoQkHebwKTfFiKhzYrFJs4TvEnegFjGAf2g==}
    engines: {node: '>=22.12.0'}
    hasBin: true
    peerDependencies:
      proxy-agent: '>=8.0.1'
      yauzl: ^2.10.0 || ^3.4.0
    peerDependenciesMeta:
      proxy-agent:
        optional: true
      yauzl:
        optional: true

  '@quansync/fs@1.1.0':
    resolution: {integrity: sha512-qAPG/t3HqML1TlN7sY/pTbEjzFVAKsMjNNMGheyDosro+kT4iw2KCUoHcVdmliwWjorm4elZbgNQyU2eD97eDg==}

  '@rolldown/binding-android-arm-eabi@1.6.0':
    resolution: {integrity: sha512-YMjMgmqf/nk+tzo2uKPmggduG4Ep9PU55Q9neFpo1b22ptLEl0+Ojww4pPh9uFaI7En7ylfX/RUh9WU6RBGq6w==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [android]

  '@rolldown/binding-android-arm64@1.6.0':
    resolution: {integrity: sha512-Arp/Q73KCgnKzor/mYxJe7+Ev3d6aO+hdkK18DdILNRANJ+13MuE5GW6b1msPa56Glselr+WIIMIgvWswbGuMg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [android]

  '@rolldown/binding-darwin-arm64@1.6.0':
    resolution: {integrity: sha512-kUcrlr6013TFzjkM4tcZfPFRERTn2RsGgrOjdxCCPrp1Qnx1DXN3fwAQDAtfO7i2KzpzcnVc90YSeI3/8KHGhQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [darwin]

  '@rolldown/binding-darwin-x64@1.6.0':
    resolution: {integrity: sha512-3yNPT2FTwiEBdkevHdXKtP8a0Q6voIUrSQFPEoljKSPJYEUZybGKkWM1sOxbkpC7MxGKEfx7QjIZN0Fjd1KQWA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [darwin]

  '@rolldown/binding-freebsd-x64@1.6.0':
    resolution: {integrity: sha512-76kz89+iJAc5BsCB9/l1+uD0/OcTAEs2sfYD5chqZzYI8Ndpt8omRYrh5PkXfx7ZGtdLj/0QAPOSvMEKiTnVYA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [freebsd]

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    resolution: {integrity: sha512-8cKhSRoBx+lZlsSC2wLmxFYRZTdhFL9i2nbmX7X87yV3q0684LJuV/BGLXfegeLq5UDY4I4aaEiMkx3hRaZhlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm]
    os: [linux]

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    resolution: {integrity: sha512-UqQU5+Sb1Pz69Owl0aOWPFy0d1n3HAKM5aVATw2nH3IpoZkfMi96p5vJRtjJxEPfPRaA3v5Kdku1ExbeM7lG0A==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    resolution: {integrity: sha512-i1FzHA/zY03Ri01exOVOjfDEGn2agbJFWcVjUdr13dGHfoLk6L4O/sN/3eyBBhtFJkPamKYols5Z2fIFk7GonA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    resolution: {integrity: sha512-2Yj9aJhXZUXjg832eLgdqx1MFqsLWLC0285bJOPDk8xywNaDMqUo+hDhglwDA0/sj25U0RzB7wGZBxbHGWKxug==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [ppc64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    resolution: {integrity: sha512-t3ULUwmiMOnCY/g7FlqGJMbjiNZ0L0JcwD9LKQfo+UOVgC2EYStbptS7E0CkyquNAv1RuVISfLgjkLyNo9KIlw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [s390x]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    resolution: {integrity: sha512-Y9Re7e4aVfA/lfgVMbbMb9+D2d4kZzqnIz1EpfM38anIuz2fE1TkJt+143oXY7qvOk+lyVBxljBXWaWRdUZlCg==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  '@rolldown/binding-linux-x64-musl@1.6.0':
    resolution: {integrity: sha512-OxehJv+vK1JmD950aDJ60SdunzRWgXs3CEu0L7TSObEN9KLfK6ivszN2t7U+Yyd5oFK7ltkkfd3IAdio5triJw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  '@rolldown/binding-openharmony-arm64@1.6.0':
    resolution: {integrity: sha512-RaxEZO6i52uiwpySyPtHtt+5piyxCGuK+3wKiR79rYpEa8S0/4ckQ4589m8yhRZuRWuZo8JsmfhT/LDF8GbLCA==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [openharmony]

  '@rolldown/binding-wasm32-wasi@1.6.0':
    resolution: {integrity: sha512-YNbCfRtylAMEQkflmrQoUXmkmJ1lURu/Fm7SWHw3Pb3ZRhnFiOc4Ma+57/qHGF2tiQfOW/3J7gUk6xHpzw1Maw==}
    engines: {node: ^20.19.0 || ^22.13.0 || >=23.5.0}
    cpu: [wasm32]

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    resolution: {integrity: sha512-8sFFBSzh/1HOH31mK2lvjVKsWB/nWS8SpxV/WmaJEsvhr2xQ4umPknatY2vDVPlq/L8om65dGZyRDlnz5gwD1Q==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [arm64]
    os: [win32]

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    resolution: {integrity: sha512-LQWydeQypYkdXkFeOVqhzvqajAsiVGaUdwOSa4lojwYv17SNCpelIPhLeTiZt3suqe8SEk1toilbAw77g3pRAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    cpu: [x64]
    os: [win32]

  '@rolldown/pluginutils@1.1.2':
    resolution: {integrity: sha512-9r1cDtD0TxNBF9lVoW3Xj29xy+K+6581w4SN++wpqCDp+PG7i6hL1iU6H3pxy0ULkApALahn4s8uvN/AsKAIWA==}

  '@sindresorhus/is@4.6.0':
    resolution: {integrity: sha512-t09vSN3MdfsyCHoFcTRCH/iUtG7OJ0CsjzB8cjAmKc/va/kIgeDI/TxsigdncE/4be734m0cvIYwNaV4i2XqAw==}
    engines: {node: '>=10'}

  '@stdlib/array-base-accessor-getter@0.2.3':
    resolution: {integrity: sha512-/2tQbhLpgBMfAafB9I8MWFkn3dYUUGcUUiZcbPHaAloV22G6W2HU+gUk0l4i++w/34Y9HzxjF1pevMi9wPizMQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-accessor-setter@0.2.3':
    resolution: {integrity: sha512-NMvp8JNmvI9mCWmenPX749j28IBvUflsQ9WVhCRwmzrBDgf1FMUvvFFyWpcjnZI+8luwW97o9e3EzWBUIxeLEA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-arraylike2object@0.2.2':
    resolution: {integrity: sha512-k5dDtnpL33vgSuHkIJjsMcNWT75SCD3daeU+S9Ucwb8GW9UJh8iWRmm1/F4OLD0dRlQx1Jrkf7Z3fUxIb8aaqA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-contains@0.2.3':
    resolution: {integrity: sha512-0SFOYk9DozEa/8zzKIds78ubLHP1bnL6RuqXi5Af167N8BmSUFzkl3dI/CYhGOjxOyBUIZxe38AsngkVCNYtCQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-accessor-array@0.2.3':
    resolution: {integrity: sha512-crAa2IZOPCqQMLRfIVkFMX6tJFnzTKfhCNzRXOGBmx7tOfoZoI/KHHVct1yZLv6uBD7v6hvegKdJcGk1BgMTEw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-boolean-data-type@0.0.2':
    resolution: {integrity: sha512-CS9pScoWyu2ZplMzAETXgJpigBoysxYN5ixS2I2YRBpz6suC+AmmwYz/I3QiYPlG08dQW+s1n32RheS1/9QKYQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-complex-floating-point-data-type@0.2.2':
    resolution: {integrity: sha512-vfQYPZMOjNLYYK6dRfQjCjv6ovlmMEeEGk9LcksNbsJhogE2Ow8AxIJy++AyNPHHliB4SGFe1gj3if4v0StHxw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-complex128array@0.2.3':
    resolution: {integrity: sha512-C2B/mcZ9S1I2KSsWkAwIIoW0ekDXcMao0Eoa8moS6xlpX5sgDVhmB/DkL0sb+z0E3GRp6/axiqyNTmEl1dhKeA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-complex64array@0.2.3':
    resolution: {integrity: sha512-CtI7sc1pcXB2yqQxHbz6mglOHK243HV+/hO2jAqDBPpaRiY+/z6+NHuhd1lrynJBSJdFzDyTatQaLTsfhLPDfw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-real-data-type@0.2.2':
    resolution: {integrity: sha512-0Ppn/pdgdfvuqVIWF5FqJIknpsUrfcv84mg2o584I7Aq4ZF5rd4HDi+7Bw8hVEr+3s+aQLiTlzf42+bxcuXSDw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-real-floating-point-data-type@0.2.2':
    resolution: {integrity: sha512-QW473x7WekxDrKjN8Bi0jp3aIvbg3OLtobfc1M+uvMJOvcqGvMnII4IlkSXjH9dd7EWLgPUV7SooSnBm+ffuFA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-assert-is-signed-integer-data-type@0.2.2':
    resolution: {integrity: sha512-sTGeHCi6hPNKdBIrx+M/Vjlp4v+4iav8GsZc/EVpyQxqmrqEPdhjBDgotfspO1FVHYAIxa0rwGZRkdEWQAElag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-copy-indexed@0.2.3':
    resolution: {integrity: sha512-PZamQgw0XApaMFsSoJxl9i/WPPfYhfduevTeVDOPs9DtEaaBoUw5Mm4jAK9W6jXCQN1nmxrSFQcMoN5nTCY/KQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-fill@0.1.1':
    resolution: {integrity: sha512-jds5O3qHP3wojsK3lr3z4zf5oN3CUR6BZU1EwHrAGq6ysmnmLNnN+5DMd/SGkrHO0C64YZx7zAfxtf9DIQCRzg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-filled@0.2.3':
    resolution: {integrity: sha512-+npZqPn297Gv+D6B/OUkDT/3JGFdrr31+d/SGTeCzm7JQ22tGCUDmixDXwqVp9fWwB+LbjrOWrXMKluUTLcNWg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-getter@0.2.3':
    resolution: {integrity: sha512-guM8IURCdDGEo71vvk4S0ZZUWVP3GvzdtYhWLJnDQPW4axLdfWTIUf13qcrUV5TRSMpfMOftSuQZf7dBGAOE2Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-index-of@0.3.1':
    resolution: {integrity: sha512-evxZ5Bqio02FBThUhzIsZfbxjKMB69UMmdp1f7jKSFPHmC9d8GCgjV7j1lem5Mivo8uJVx0FqU1EKvVa6+HxRw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-join@0.1.2':
    resolution: {integrity: sha512-3FR5uY3JgA57Pv1SZ9KULOhXoEqXsyvnTIuGgcQI1gMEihpM5mrK4rK5Uir+9WMYWO4Idm7tVxis3pW2SfuOMQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-map@0.1.1':
    resolution: {integrity: sha512-3l5pzFf0gJASbBBcCk10v5eqs/vG0fA/uoERu29IsrBpFR//UGhaE8+K+emVbW0Y5V6esEm51fPbxRbKZdeJNA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-min-signed-integer-dtype@0.2.3':
    resolution: {integrity: sha512-M9iOB5TFKOW7DP5wZF7FdnIA10BEp4w+c4+6buh9MOZ7jgh7BxTD2ToirTDev3dADmdrSI7p62PQUEulsjuT1g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-resolve-getter@0.2.3':
    resolution: {integrity: sha512-nkaDnhbUYe53FZYxITFaxXLgn0WELnhjvspi2XvExuSa2h+chqVKlOKj4hvzffYaYtiONlpBzURpa8Mu19AQPQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-setter@0.2.3':
    resolution: {integrity: sha512-jq27dgj4h9YyT4ZUubG7jP0KrNQP1MY2aLyieHGXv9Yx+1ysf8FLBRkekbOl1MJXXE7o0bOGAsiywS+olCgBGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-slice@0.3.1':
    resolution: {integrity: sha512-9mYtix493+Zd1LI/hsoIwTHWq9wXRhuU7UeFnAX58XgcRR4nQUJHOH0y8uZGvLmfC2+Rf5bm8t/n+E5NHiJF/g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-take-indexed@0.2.3':
    resolution: {integrity: sha512-m/ikvO+S1SQ/PdRQ9lFdYT3Rkp1M2NgJXXVkUnfg2+3rK44vr7ncosgRI8AYjrMs/BsMKpjZgtl4Hcr0drFquQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-base-zeros@0.2.3':
    resolution: {integrity: sha512-C+eo5MFy37TR7BJ5EDK/5O83/x1n4pozCRj3fcL3ZrURTwUHq0nwRCVCmym/DrmZuxb7MM4xHyYto/suoQOm3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-bool@0.1.2':
    resolution: {integrity: sha512-u+e5+u/zCSNM6914c+3dVjfR3HWJzZvME84FyuETS1WkSIueHYYjbL/Y3Mwrrj8UufOdQCJEFDsNHUPBRWSqmQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-buffer@0.2.3':
    resolution: {integrity: sha512-jS2zZ3vTaLoc33ReeZdN9lmK/bqATuKcxfFJUHAgECl6Z+6oy2SW1PT/de+Ve3wItXoPZiqDFcyfoLorcGdfkg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-complex128@0.3.2':
    resolution: {integrity: sha512-DPmQ8+MIxJBvusFNXDJMxqHCvMezhq0BGHcZoPeQYn5EDr6PN27VhyxgSWALzmHl72432e6ukeg+KQPKJQ1fcg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-complex64@0.3.2':
    resolution: {integrity: sha512-gYh7d2yCq4EELHP/8PKNWz2NO+x6ln5VPXbd4logAVZg4EhYW3rl9jkU6W0KGPncwEDIw+QuHcIAogYmPFnFDQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-dataview@0.2.3':
    resolution: {integrity: sha512-LRxS4PS9qVP62CyvpnuWYtNZSUjhz+per5ue3xlPfcJ5ASfP3AbWGr18lGwhUxUfMLBd8xt2EKhvTwT4k3o4Dg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-defaults@0.4.1':
    resolution: {integrity: sha512-TjvMYqpVeoZ3adPo8oFNOg3KbXIwsxUbD4nLoG981YKFbhryrq6ZsUCabvSe2cMb0ucmt8Ydq8DsI8QZnD7t4w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-dtype@0.3.1':
    resolution: {integrity: sha512-D/tBahfw2W0gVKPX89YbUA52SYOeGS2kqdOMgf2lJD/U1vuJehLq145dajQEGhjc60wdigM2VMjfCrME2MGfSQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-dtypes@0.4.1':
    resolution: {integrity: sha512-QnLiQdhbLdMUvXsKo+D4mDfNSrxFYk6wNz5itOZasspuEwDo3NLyWDU3BVszADUiDeQTlfDfh7DUJ4gOZQomSg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-float32@0.2.3':
    resolution: {integrity: sha512-LxdKGrpsCehFDgU+nw7r3/NL+g8pe9zcDn/6fvNwiuy0AiunX/+c8lin9qUy/FEhrbU6aFXepFM2Ql/9YQD+TA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-float64@0.2.3':
    resolution: {integrity: sha512-LtQOcxfE2zX5QnYfLNfptSV9q3JUGkOvGhvtO94iPXEvYTvJSEWLK7G97AJR9MK3rdL1+USjGQzUPiUd1/kAbw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-int16@0.2.3':
    resolution: {integrity: sha512-yNoSOvDGUwHlO5g3wyEM5KYIRaHB5N/PNQHhOTbuvjdsvBhPgmyJr/TQABnSipKsS6hOEveI1SxyONfZGD2QkQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-int32@0.2.3':
    resolution: {integrity: sha512-m+uRYfsP2XDMCgCN0EMsxUNha4SQ29htPqFC9KZPgnVvvmjr5gsTHiZ95Io/ErgLxFCjRajpi9stjZ7f9Xeiug==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-int8@0.2.3':
    resolution: {integrity: sha512-RZFDdqpFwNrIUob38519AL6tNWGQb/Nqo5TnocCgLPRVFa722DF2MI/DMjhQBbp9RhI2gHAz/gtqfa3CIhsM7Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-min-dtype@0.3.1':
    resolution: {integrity: sha512-e4GpOAoeyQza1F7jNkstA5JABOdkc9iaeJutnlLhjBIRZuVGBpCCQdcTPOKCJx1xorcw+KRPDVhbRo7OLlilJA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-struct-factory@0.1.1':
    resolution: {integrity: sha512-KVk8HSqQOpEIrec8C/BrKB8CN8VEwnbUUHVGAdR18qX1VCL2XpY4X1h77WxVep4YAdDYWmdLkdmxH+OkNMMXJw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-to-json@0.3.1':
    resolution: {integrity: sha512-ljAbjjIEaiKDbfDFbNElLcGVOYMRLZslXfKTE/HnkadZ6OgA/vb4wp4D9NFCNceOXgl9lWBGYJNLJiE53rogBA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-typed-ctors@0.3.1':
    resolution: {integrity: sha512-xdFBdJAt+qt6r60F+A82qdDqZsUsaXg22zyHULNIK4I4K1hnBxZiSEGTSwr6fpFimRtp26RmUwRYBFXA4+CYHQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-typed@0.3.2':
    resolution: {integrity: sha512-XL0v9G2qXupORhyQ7tEoWB0dVNW+W02p5hlJbmfhVLmPoG0/nt6hWJJfsjnfDT8v9OQDPJXWu4n6nKcnYaoMiw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint16@0.2.3':
    resolution: {integrity: sha512-ceDGvNGOxR2kUO30USUWL8ezKw+R6wBwQNJmPOfT1HJRmCxio+eRMBygmxoRmWwoj2pj8IHC/GlC3N2kSNN0Iw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint32@0.2.3':
    resolution: {integrity: sha512-zZGjkJjPsgp3WyKOCICOGaJ3OoVyzwgyZgyEHl3wlEqfPhUPpVJGLhy9mFx8WIoTGHsCWHs1COWZfh88bL/pSA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint8@0.2.3':
    resolution: {integrity: sha512-+UVsdR94Qe1zXEbpE+rpXFxp/VB8+zGxH3d7RH2cUpy5eFeqcSQNvxaxfqZnbmqk2Gu5tJEv/ZBcTXkpeKH7HA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/array-uint8c@0.2.3':
    resolution: {integrity: sha512-bTK5NJeXPo3bpiSu7qebFjGogu9CJKCNmmooAjPcq1Kj/S5C+vVamJjHx/C32euvlynwRiF0fJjcerSVvggsZQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-arraybuffer-support@0.2.3':
    resolution: {integrity: sha512-nxMFKACqhYBZqItP75dmSjOZumDhKR6U1abobCtqLUOoC7Rsf64o/2k88zx9B9nwU3RWs0LRb5NPR0z4ZtF+lw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-bigint-support@0.2.3':
    resolution: {integrity: sha512-o6nJYPXyrXX+SmUuvGtv0xn3QMtHsy2spingl4CYXta63rSeO94hULGUohHNFyX3o8nkuDQSOF5rC7HX7ox2dw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-dataview-support@0.2.3':
    resolution: {integrity: sha512-o3qL9j7JlhX44T9UJO+iwYk2rSv2YZVFUGPgl0pGqoW1MW6I/Xd36YIAbldh2gAtDmQUenlx4KrKrQWsRDAKOQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-float32array-support@0.2.3':
    resolution: {integrity: sha512-nNRO8I4dp3CtxFXCD901IBmVc+/otaFMr/Mx1jN956nkaXaL3GZR6p12IGgN535Nj3QILoKPmOG7gOjts+uQOA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-float64array-support@0.2.3':
    resolution: {integrity: sha512-BbHjShic68woFydK2s8ECn4uKM+Cr3lB6kBP+9wK7wkUGVzq4lo7n+Twt0cBbgwJOGLlQayJQOQAVVq/nu/wDg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-function-name-support@0.2.3':
    resolution: {integrity: sha512-NJc03nnTjUqEzIrbX6EYSMw982f/0Zus2l5U54XBKnQ4ndISGYnbPfrJqswwkNNDa8TsRvGFL65aO2l6Qq/kwA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-has-instance-symbol-support@0.1.1':
    resolution: {integrity: sha512-X5+vFyCteVJzIEpFlWh1oelKrmOe7/FbLPcx5iQHslPlRcGfVhNfEF1DgB28YqIBzl74p+Q+SR0QzfEm5xF0oA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-int16array-support@0.2.3':
    resolution: {integrity: sha512-b/2LkEPpg4jmrZZYVF0kmjsThEolINpj7TkKLQORxWeFKlULHX+rEVBwnUxGqW7Z3P6xwklbSlzzhlCU0xXc4w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-int32array-support@0.2.3':
    resolution: {integrity: sha512-FjGlpOYwUV/DbWpX14ZirgxMRgkwe6KKsN+/DEllu/w0bLIR4uBVBOQk8XDnExSVd72CiOH9+HOx6QTjHlhnMg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-int8array-support@0.2.3':
    resolution: {integrity: sha512-DYq1D2vpVO9NnRQa+BQ6JeZy4SX4yps2Tusalnri7M9s9BNzgzH2rqB1gdcUmSLQ8vLLaHNVsHPGoiPqh9tJBw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-iterator-symbol-support@0.2.3':
    resolution: {integrity: sha512-m06tXK3ErFF3O3pFrgfbCmtH7UpGDspqAoE260Gw+75JY7LkX6cl/uGoGOmxq0WZPyom/R4UJCdDkB7J15DKYQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-node-buffer-support@0.2.3':
    resolution: {integrity: sha512-NwoVd9SYFeVbcuwBlG2l6REe/uTPx44aedIB1+LOfMA0MC3PFUxarF7ivuqksPGBLbIuD7olDm8uCW19lAvJhw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-own-property@0.2.3':
    resolution: {integrity: sha512-BnX1Lpvd9YaucQLokQrf7ppLwa3V+nTUQ9qoys5SloYhjwbYWtO61SJVT2JK+cfsCxUAx/HAh3dN1qTKxx1PIg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-property@0.2.3':
    resolution: {integrity: sha512-ozlqlLTBDvoMpg/VA3nECJJQUGv5nRNGUSDCy6S9MMjtbVSE+ZuOkGJKIVLA8aBGU6tPgXSaoXAR9tiEXpR9WQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-symbol-support@0.2.3':
    resolution: {integrity: sha512-yNsJnCb7HWye5xhZ/eRIpp28HwOVFF5gUCKeT1p4haoDJOn+3YEPYaXMn4mYK6kRN96tUhovlJQv9H/9jwnLpA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-to-primitive-symbol-support@0.1.1':
    resolution: {integrity: sha512-nobeU8aB76XlDtKCC4DZWRdWSbPCoOGOOwEuVoyJ058gNacR4lRPoCA/7cxAVl3UqqLwhX3E1MSOMxNTnMyTGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-tostringtag-support@0.2.3':
    resolution: {integrity: sha512-9sULfRKYneF/Mq6F96xqeQrf0a9wdJc1lNZf2wfs1EtRwQHQfx5+QlYl7hp3gWI/iid5M4Npme86T0413eaBfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint16array-support@0.2.3':
    resolution: {integrity: sha512-7PjQTyXmpIczUz7Vx8c7BcdroJmMmQjyNQDF9a46Ya+nZxqH7g9jRsxmvzqVrSyXhkIyAbw1Ao2QyKocz+hZhg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint32array-support@0.2.3':
    resolution: {integrity: sha512-xa/0yWs+fhp/yUZPD3/ZmQCXqv7haJGGJE75HBX9tw9CHgmqpgAihD4yGy982CtQaxEltH8icNOX8CQzZZS31w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint8array-support@0.2.3':
    resolution: {integrity: sha512-cgXcNtv5PS+LEV0tj8VOZ8WVjLJuvSzG0GolF+2M0u5le2hHk7BfKH9bqmrk0AzpipAEEdQgp4CGc/Mmji5s8g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-has-uint8clampedarray-support@0.2.3':
    resolution: {integrity: sha512-Lp2sWfsU5Saqm4IQ+ARuUFc3o6qOJoYxzhyI9nAHC1yy8bgvwNkjFiGs+fJcfrtFxeNDC8WIs+IbzuiT3HSoJw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-instance-of@0.3.1':
    resolution: {integrity: sha512-gO2d9oNGStxZ8OZvpP6w+dE869YDeU5IzkwWVVX5jYWVVAOLXhpSZjdtXQ9ejLdnnm9XeqFQbrU3NULzftSP/w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-accessor-array@0.2.3':
    resolution: {integrity: sha512-Ll7rZqXnwT5v5ys01rnUxfJFxtqVprJtb0NMyF3Rw9QXJtPsVcaWMOeL5FDZhBqlw8d6Lq+VkVA6WabgtPQuzA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-arguments@0.2.3':
    resolution: {integrity: sha512-J3cf5pEZmJkjUi2MV/uldPe+rOpC9Y7pLAtJHY7BkCTKxZCyn16KpX9PuqeMXp+H04GdD9wxuhESGdqoXPa7pg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-array-like-object@0.2.3':
    resolution: {integrity: sha512-Vu+ekWIc3srgjwWZSUl7FK+kj0HVwWdcAHNDsUon6mcvzltkTm+fYS9q/233L9U8BanhfORMtVcQ6hLX0Cnnkw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-array-like@0.2.3':
    resolution: {integrity: sha512-HXjWVOiyYwjSOAhq5LDXWcZDuUwHRcOWKY9s0PqeMS7/15smJJCMc6y1yg/aXae0qzHdex4UmCB4zIxXOftJvA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-array@0.2.3':
    resolution: {integrity: sha512-ayRsLGmssNO+8SR63tPP2+LZCxFVsSXtdN0ToSdm0kAOaGT4e0FoQus+AlFdhW5xWtvoxL8r5WKTVqJ514/rvQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-arraybuffer@0.2.3':
    resolution: {integrity: sha512-1uNY2fnLP1bsHDqydcuxhj3SdJrMMvKdZvGVCSoT8H0HRMoStED3FS/zXzSLTGHXcExYYSHXWyOrvieLWNIfQg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-big-endian@0.2.3':
    resolution: {integrity: sha512-+/X7ZcXFdboHIKDtxnx25fKmf9EhPRyp37qp9H9tUb0RnPT8SgmQKtYZxovp7EeBbESZOKSousg0jZKLbPqRAg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-bigint@0.2.4':
    resolution: {integrity: sha512-rdaIn40g8waJgC88pf5X+vz6Bz/7W9/j2vuNhZsvfgWvyscekMZCVzCWW0nHlbmQacT99RNfW0GnAeV6hUG6lQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-boolean@0.2.3':
    resolution: {integrity: sha512-36BETlRDrBeCOBLowW1/vqk9wD+OA3Wp9eQxFij/7icKiMDURH+Fiw2hfbhaZ3c3Y9uEN0rAdOT7AJlwWhXc7Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-booleanarray@0.0.3':
    resolution: {integrity: sha512-jtLjSfttfN5oPchvrpEtxcrdmEKxQ4gJ9krjH9WvulkSjQsHcidasWE5cN64gliBbDOIrVaDyYbQMAB4QHYFOw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-buffer@0.2.3':
    resolution: {integrity: sha512-ppnL0sC5XHSk221AYjT4zD33TDB/XuSkhbbbr5sviTH5+88KAqy7SjFlvcpqpvB2BvEVzqRE1fgVso8SjGQD+A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-collection@0.2.3':
    resolution: {integrity: sha512-mAL86cRZhTeqCHiLDynOFm2S3DRUaB9NWPbUSFELmoWZ9wV0JeCIfNRYRyzWRPthMsyTYACAhLx8UV8IGJjsmQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-complex-like@0.2.4':
    resolution: {integrity: sha512-BTrhcwlCRb/6NRqlB6Ap5WpniqaawCZOWnJuAJy16lbrvYvFP09f7UNNmxrxFl8BCg9hhyZQTIfdaF9CMgN9wQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-complex-typed-array@0.2.3':
    resolution: {integrity: sha512-vqRH5uAPzFlAoLlcL5YGqGmyWipoeJ7yRrLKXljmJgf8zUi87Q96LfoKuMFTBqVdPYf+d5BNiUUcUdFqXhNDEw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-dataview@0.2.3':
    resolution: {integrity: sha512-VNav4M8Pl+7NGlPCv+36BGi4VED36HGv0ji3nJ5jUN/PPYtKcfHNC9KL3EmWFU90gDGH0bI0uJ8QjnQTUc3LMQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-enumerable-property@0.2.3':
    resolution: {integrity: sha512-UtqsBVUEAnPjfbOduQ8CT/YwUFLiXiapjSnKaGeLX000qBHCW07uOL1nIuE/vN61SMB+yvZuTZl9xUux/Adtew==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-error@0.2.3':
    resolution: {integrity: sha512-ibTQFux4OmQL9GAYt/mp5SSohUw7GdXLU0prYw6/JVB0qgfJhOFjBf1q/ZYzDSHI8J+RglvVI4ZQuh8ocico8Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-float32array@0.2.3':
    resolution: {integrity: sha512-fHPem8taZPd1YoYIB1lqju9HEPDUuY/UFKG0/PquCZtA/g32TEyMM7tb/GCcDQuxno9jnH4+6r7CTfHaa9758w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-float64array@0.2.3':
    resolution: {integrity: sha512-GEuYmjWDT2PY530fIO4qBDr4xO9vYWTjyszkyma0RWKzyGBdCV6GYdMj8qO+W7bOVsqeuoYNTCNebOYfpgZbSQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-function@0.2.3':
    resolution: {integrity: sha512-6EdSkdJ1KtILdGb84MhherNtitGgzHH+u6rs1gGj+294wg/9IzLYaaHDktJVRN/viD3XLEQjPGzSTq5x5DzPbQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-int16array@0.2.3':
    resolution: {integrity: sha512-H5OohxNtQJ/i6esWE5R01TmXl0M5gCdvHP3+02ahiXbq6PBOJ5bJQVvw2M/j0jO93tS6d+5OcVGAKGazSn76RQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-int32array@0.2.3':
    resolution: {integrity: sha512-ATPkqHYsQnOYs2Vz3KudJd/N79GFsiKzEOiTMzl5ILcN6bdW28ZNjfh2eIJ/o8NR22rfPQOiUCvxJHw2hpAYKw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-int8array@0.2.3':
    resolution: {integrity: sha512-eK9SvSUVTTQ0yGgWF9BI/hvqs6pu77NoVRwfQLLvjzcpI3hRm5RyzhHyoNe6Q7FQ1obxvVYsCjysRmC+xmV36Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-integer-array@0.2.3':
    resolution: {integrity: sha512-jGCgXZkuON1yGgNHXK65LpgL3nsl2T4jHw1608kMqG4pk0IgNNrsUMT/20jhcgf3QLE0nhOkfY9dMVUhRVKVZQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-integer@0.2.3':
    resolution: {integrity: sha512-HfJg0x6YWW6aP3JSONoI5bNXFGqtiNqWj0L0ex+oDpzrVbXQOu9GNlRKP5P5cDgfI+3rpZMCINX52IGKyCiUJw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-little-endian@0.2.3':
    resolution: {integrity: sha512-TvKdQhKwrWf0rik5iiurlI1hpJru+bbYGByoSJ6SScTvZIgf54MTYEsWgVyoNqMw8AQFxOyDbMRee+je65ZbMA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-nan@0.2.3':
    resolution: {integrity: sha512-gFTy7KCz0/bqf0pnEBihtpVz8QYZHiYDuv8wvTZsybMz8tDOE5LnNPJ1klCsWgRLgCy9MA7uec3xwfst9n+71A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-nonnegative-integer-array@0.2.3':
    resolution: {integrity: sha512-FikqjkLy7Mhb4mdzauOR/BzUjUUB1bsBAMmjLICnYoiCywxnrU8neOeJaF6ZYSVj6iOT8x3yD4BftkVsD9k/IQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-nonnegative-integer@0.2.3':
    resolution: {integrity: sha512-3Goiu4Kum1Xm9NbvC23GZOj1a6aVrGF1D8CkZkKDNp8kiYgKSKonvcbf3JeVrr/fLxsdfjnprbzrPOYsMOsRYw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-null@0.2.3':
    resolution: {integrity: sha512-boUoYBreXiOEFLFSW0Cu/JBa3R1/STFjM7JYDSriW2SJs3WA6bHHy56s9fRRcps+mp7E3z/wKUNVrObsxUkDOA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-number@0.2.3':
    resolution: {integrity: sha512-6i2RoG5TYn7mfKnPmvAA1Gdhn3PxvQegb2bh2pi5k/+xXgEHoubpqBSVxZBTZ70GIkPwNFJQDRWqwOwHet6enQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-object-like@0.2.3':
    resolution: {integrity: sha512-K6G58h5euEVSEZvFZSHADoYL7sixNTRy+ezHl/I3byJpC9PJdvTO0XWYD0CT0yVXIaqmCYU2NsPpgGdcPLELFg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-object@0.2.3':
    resolution: {integrity: sha512-H9NaVGuPl4qA3J4gDAzy+sHCkTImVycoNd7izPF63JuAlEO6KTdpVK7stQBXgcWf1pyRHem7ZTJCzht2UMLzcA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-plain-object@0.2.3':
    resolution: {integrity: sha512-MRdn9kuzC4Hf/2Z/911yZUso6s6f048Ck3dO1j9scHk9EKnU404XrC5NJHeZ9OaI/689Fs+JKDWyKyqyHYRV8A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-positive-integer@0.2.3':
    resolution: {integrity: sha512-lGd068beyzC9O1cAlyI5vKlCEUyJwwTrSdLkfVqNdqppiX64lOngjoAhu4BmHScuWSiJz9Zz39YnQ/mA6cH/kg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-prototype-of@0.2.3':
    resolution: {integrity: sha512-eqhtRCwzOeysLdkeWttFOVjIISs1gWUyevdiTAagt9GaLBHX8vxqzIJyPKPm9AaCkDWKI8USO3ywcyPq25x9yw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-regexp@0.2.3':
    resolution: {integrity: sha512-+QlQMHrmSmF++7gK0Jjgy7W5aa91gAfpFWPyY4gUwkrSc+mY+JPPYW4peAf+v6dXABOgfKH/JOaFPSv227SSTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-slice@0.2.3':
    resolution: {integrity: sha512-f99SOrQ2++oyrjQ16qRKD2KCBu/UhFxzNrQ3QiqLMqhA8SZc8d0muB20umz7nFhLg4DS1ucl0eEZ4yXghQehzA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-string-array@0.2.3':
    resolution: {integrity: sha512-OZhH3sJ4xUP1iGEvpG4IGIr9B9pWWv1CsvK1bSsNunvCEa5fi6XPJvXeP5NbgTIgT4JhmM5fxgaoT74S/CW3Cw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-string@0.2.3':
    resolution: {integrity: sha512-KC2sHwnIo775uEPRG7miERHb3DMABf37jS6o2bmcMHyME+gl+HC/bnqgwYTfgOsM0YOvYMSgA1HJo6iPDXdFrw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-struct-constructor-like@0.1.1':
    resolution: {integrity: sha512-VA2EWJ10dcSCsSnvFo/sfIKxr08LkFhEaACNDdLYOIoIDOL3Z0ETFOr1s69wjTAPGyEEy0R6O80Zc6aNMBb4BQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-typed-array@0.2.3':
    resolution: {integrity: sha512-6b8JuewBPnKdrI4tQhN5I4/3vchxaKZgu3k7Xr3oz2sMe0CpuVazPPtjTaL9wCOz8dxKVUYhJfRVLYaSS8iDeQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint16array@0.2.3':
    resolution: {integrity: sha512-gHnj9FpIpyiIgsDfA7exvfqqn91THgGJD6BAWqiBgQQccK++K5q3ARc31ysTBuIea1FqYfpy30vt2ZW46lIMcw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint32array@0.2.3':
    resolution: {integrity: sha512-Jt9hp3iolCoQC6zC/yisTvxcuxhZ9jyiYwNzyEzgoY4GdV/WETuTpQKwTKbgQkJdUbcl/3VIQaVopEJSUaoV5w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint8array@0.2.3':
    resolution: {integrity: sha512-a+CzS7ffk2D8oFsswqGJk3L8zpqcnzuB5rwolilRVQtrWjQT/s2ydv5b1HbMB2rEcT6h64rYJDNAITeetGmzBA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-uint8clampedarray@0.2.3':
    resolution: {integrity: sha512-tGyJ74IqIFczWUZAAaR/xlGSzh6vO8t8SYV33ruNPjah/d69uijXHRVohx/aO3xaQ7bbVapk/WbGosmILI7sIw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-undefined-or-null@0.2.3':
    resolution: {integrity: sha512-VIZkRlIv1aXf/p28gDbLSUPYippkcrwwHkSNB23kWLRyrJfaBrP7uxAydyBSinTH9dOm3jKpYM+n65qN6zIz8g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-is-undefined@0.2.3':
    resolution: {integrity: sha512-H+TnnfvUXob456lxpZrOhA88gOOOPtVPWOjiIJkEm+h0RzuNvH/kKf5ZYuwPCsxYsmCHGu7ySjIuQr4b/RfR3Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-equal-typedarray-types@0.2.3':
    resolution: {integrity: sha512-eBfODSc+zsPnsIXuO1cmWZ6AgGFXPpx0YEApBFzG6akllcPssYuOIJHuE9xBdgL2c8NAGKl91tMitlkmEulG8w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-equal-types@0.2.3':
    resolution: {integrity: sha512-JfESREBknrUOorPQp6y0vQicG5oSrzopRs2/Uas4tXRWRWe8J+WI60W/HTNAbfow03a5k30M9b7Vg81N6zf2mw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-is-type@0.2.3':
    resolution: {integrity: sha512-EajA0tANjWepz0MVE0zZU45CXLA12/uuRpQ+680ZBfULsVc0plipSQfIMePBgHueJe9YMgyqm3r25RXzf98i7g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-is-typedarray@0.2.3':
    resolution: {integrity: sha512-szTmOUQmxi7wi+sJjOpmqBeKdaTHXJAYaBAlrT4Lm8KPjIGr+RP2Fvi2CfFqQu4faekHEM/AXuKbujZnc/P7Xw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-napi-status-ok@0.2.3':
    resolution: {integrity: sha512-rA+0Vo1ULn4uBHQ+FfagPAcikFT3W/t9I7HdP7SMjz71IZpkWyuxVFZi5MTv2+7hGMYA8be5FibLz20uzbZ9pA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-tools-array-function@0.2.3':
    resolution: {integrity: sha512-z2a2G6f9Exz/V0UfE00TLm1sp6W+pOdYltekRRgdEgFNPPP66WxaJfFLkXwqZv0X75U6TuQ0pp7tFq6Ac0lf5A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/assert-tools-array-like-function@0.2.3':
    resolution: {integrity: sha512-OjU5pTqnG5vVLQnQNhbtuENciUJHOo8KO3QiUPUcvEY72bkF9ONNthYUl4VmKEEeHZnyrHIeIpjOQk18JNTKeA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/bigint-ctor@0.2.3':
    resolution: {integrity: sha512-AVjGZ5Cj4UxMfsfkT3zhSmFyF7soCNvSaUzKtoPeQ+1qDICexoCSFomqmf+9bFU2tkRqci8ZznG82zQchei9rQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-assert-is-layout@0.0.2':
    resolution: {integrity: sha512-QoRh1YteBIRxIssLGS2O7p+eGTywno0NTjSa9m3islUHXbSC21MH7QwXJAF7++E8Yl8D0jQrZOyCqnIwQMt5Mw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-assert-is-transpose-operation@0.1.1':
    resolution: {integrity: sha512-AeBVQYDmS5Bt2lDuD84s8Iy4h2NRu2FdE4/UGiDuzoJC22ByeE+pB3SwRxtC69H4ZF5gCnS+tAE3ig6w3AYdag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-ddot@0.4.1':
    resolution: {integrity: sha512-uvAaWBW2H9IfMf5k66nLy9wQJysvlp1CxD244KUlItNE/+6FmGqNOV6Wt0m6EocPgOF3bXdC07ceLKjb4g2trg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-dgemm@0.1.1':
    resolution: {integrity: sha512-3jjP42WtT8wN5CyEHhil0p+k/AA0JMnwGLbBBW5WAzlME4XWHtxozkrB7fdJRQMUTWjRzaJSg8Fzogb0oPN9HQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-diagonal-types@0.0.2':
    resolution: {integrity: sha512-uNNHsoU5hNYpzKaEV7a4iCf/Ho/pJagzVuvIUVZ1CGp0LRZHLObG5/f/WohBSynsUg+G+eUpORXAiDVGr7c1jg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-gcopy@0.2.3':
    resolution: {integrity: sha512-W1vwLtEIfty7iCJZZ3OhcpNw6o0HwGMXdLWLEDlhYpQ+eBKPBpa8FQducrGSbYDI0sys+ZBMq/oRv9dGIyH2IA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-layouts@0.0.2':
    resolution: {integrity: sha512-uigYJrvk+696qiEN5KmRn+uihEhNAmpbDBURuHhuEs6Ji4XXMOjgo4fdrdWLJkXEuZ8Hh7ccsuJUJqWg7iBNeA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-matrix-orientations@0.1.1':
    resolution: {integrity: sha512-71IaW5v2Cc1cdAdqzCk4pNDeyooJZdCRXUmHD5PpvOIBxA6ww7/8zomM7FLNjiodSA4ohVog3FTh2Ta9ljgBtQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-matrix-triangles@0.0.2':
    resolution: {integrity: sha512-8775WtA9+MceLzggCxBfjium1HrSf0Ln3IsNufo2JweVhb4FQ1T1m0GxB3eDxDJTzGz8lbKmpXnHvntH7zvjUA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-operation-sides@0.0.2':
    resolution: {integrity: sha512-X081GdxU8QcIjeCfsAqegmsEIWULHepHtaYIhBw6aPaMNJM7uFbx11+SFjYE6TN5RaYH+84vWIGN0SgChdPFNQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-sdot@0.3.1':
    resolution: {integrity: sha512-C1/yF4CgoKxvp+HC696HwbWT5O/9vpG/RaTEywMvabgQyzuRwprHAoQ+wg8g4sJt589quTGbbKXgHBgCKuFgfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-sgemm@0.1.1':
    resolution: {integrity: sha512-n9Xq33EPSKRTPq7jWhCwTBSnh643CXYlLaOldFdBe4Me630nKlwKRyCbfTuODeO8JVAQg7pqZdlgxwXT0lb3jg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-shared@0.2.1':
    resolution: {integrity: sha512-XXI2/molm+4Rf5YHGQlxKA01KREuCN8vS5XWvKR/4ikltk8+QkWzAcZEQsOUo0msNNAF2lo+JetTNi2uE/SpWA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-base-transpose-operations@0.1.1':
    resolution: {integrity: sha512-cvTN6nUhCDENxEsaEhOOmC5BKxl3IH7ewiTH+axjy+/wuNpbmJz0D73Y+AEeuwll/h57wAEYX7KONUwkXpzO0A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-ext-base-gfill@0.2.3':
    resolution: {integrity: sha512-br0JsBsAt4LoUOJwOpZgpNYTOvMBeykzJRkhFB2Nl3MEh5HL2VS85fzUF5HX5vdaiD900itKSubxcpX9KarS+A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/blas-ext-base-gjoin@0.1.1':
    resolution: {integrity: sha512-GAlsFEasNksSpXk4Ht7SdF/W/iNxTZCVnaeu4FfVKHY41pLXUqVnEkUsemhFIWkEe3Vk685/BQoinCQSyeDxWQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/boolean-ctor@0.2.3':
    resolution: {integrity: sha512-JmVu1SdJHYK5ubLl8nqi0gfYX5kAcSRRJYNQ7JuG8oU6WtkIMsC0ahQ8+3G673czRaQ7HGE+pL0IZiH/s8HSrQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/buffer-alloc-unsafe@0.2.3':
    resolution: {integrity: sha512-0+tgu+5WeAT+UtIAlKHxGnICk7nMpVTd4trlKKBcKU5n2qHfnHCdfohE/6SqykI+guJTE1hGrPFd27cDa86ezQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/buffer-ctor@0.2.3':
    resolution: {integrity: sha512-mYODa05InvuouduT+PzGdUw1trJ5/hKY4ve2GnO+6Hm1JJV7m11uT1wpk9ewRnWI6WC9C6UXHnNBk0XQrGYbTA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-cmplx@0.2.3':
    resolution: {integrity: sha512-bOCIOT2igl1th4IqdTVU7qp3Lp51KV8ZhpUsKNiHLTtE8E4o4yAfNzKePpgqqLeQDoB8u0eQSFjW/ulY9VSb/g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-ctors@0.2.3':
    resolution: {integrity: sha512-472vHZzbBV0x7B0ryYmfYjjpGn+Pt2pFPhc2NiKAwNzJB31gVC7vDmf90zLbCB75Qw0hiZrRBolgK0hFRSj3xQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-dtype@0.2.3':
    resolution: {integrity: sha512-4zJ3G4gqb17x3mcqNIILE5O0+ZaM4CnzF1qn9U2smjILdQZp3LblHsv/DoB05hld5QgAp7fUIi2fx6ZCD1I6pg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-dtypes@0.2.3':
    resolution: {integrity: sha512-bwLnLCazekqY3gZLIIhqnUTnl//Vl7zvM35TxHAJqztvQaVioZllBEGeBzdlCOEy7R8U/PdS3f5CCVgiwNNl2g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-ctor@0.1.1':
    resolution: {integrity: sha512-P5aJ7kJ3VkOCvtwIipYH2t/vENK8XnwQGDChQiZAgkJadrF2dKYOXa8t1vWEsy/AMVujAjamHlCXQffhafYm8A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-imag@0.1.2':
    resolution: {integrity: sha512-RwwHXMocm0/1wMB3NI7oJR2MNA1avqisqh58oFR95Kq35leSIrevSHw2HbW3P1QG1uyYCbOTp5V2zv1alwXAzg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-real@0.1.2':
    resolution: {integrity: sha512-KyUfN8nm9zyfNwi9O37u1oq3hsAi8uG1sQX+lI49PGxqkxfIEoMwHclYrs2lgQ02EWD6t/Coj+8dbzKwuj21ug==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float32-reim@0.1.4':
    resolution: {integrity: sha512-PXnims1rRAVGARrpoeiwxkYcThjCoXv3iLhUhz8oyulcHteGkJuBAmhnrLANfkh2ro+bFlk6lC9znLt13SOM2g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-ctor@0.1.2':
    resolution: {integrity: sha512-xCVE2Lv1/I7A/2mDloT3hDCpA9NP9XOqZKpyKhg3D/9D/vJnh1rnn9CK8+xzVfRborsyQbJF7OI+Ijc3szDI1A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-imag@0.1.2':
    resolution: {integrity: sha512-uYmpvw8723pXVMaPIyoDWh53OLBk3F5HQyCFrgJsFCfuM0e718yd778ltMOyl7kem3M87ealSuxBwFX5SLFxcA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-real@0.1.2':
    resolution: {integrity: sha512-m8kJIckqStBS7WzmGe5X8A1CCooGmLToXRo1qq4EydA976FFMFuYrsI4XuByt1e9zp9HEGeoywyelaqyeeWtHw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/complex-float64-reim@0.1.4':
    resolution: {integrity: sha512-5IxS+GqkVezTGh57Gp7pIyAHS+obDqUpq5y7KpAjrH0s6gp6oN/m+tmPh7K6Yz8yX+7FLVn5b9lZxY1otBBEJQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-array-max-array-length@0.2.3':
    resolution: {integrity: sha512-f6X1YlF9RnN5HkeFZFr8V4iSpV5968/4V5j6RFKY7gwr3jxjiIBar4CFja8W0f5eRUsuAlxf3HQ+Y0syYKpLuQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-array-max-typed-array-length@0.2.3':
    resolution: {integrity: sha512-Npc2GG28d1+dgdb2akvzDNZZpiGTIAEe1vvJzBLfmVnDkqxYSuTu55N9jcXtTvrPOLqxwWy7K8AMAKboMFEFVA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-eps@0.2.3':
    resolution: {integrity: sha512-gdDE9eYNuJqIxmpWFfFsTx24uJv3BV/S+MKi3vj/TgWFeGMnsqHP+xIf46Hby2OwRbr6yYzsVwfJMAzF7ItCQQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-exponent-bias@0.3.1':
    resolution: {integrity: sha512-fUqcun9eGniI8sqsZf06qa064cKcp6cARfX9dXuGnCQWSWEwn8Q/LKr8zEgUVEu6cJCVyCMHgm8VPpkTpnFPAQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-exponent-mask@0.1.1':
    resolution: {integrity: sha512-5J38bgxW+UlF9AHG+C9Z7ilx25aPSOr3ECyK0LThG9H8Kw2zL+9cNbt72vRnVr0BSCv3NKvgxPza+B/bB7IJpg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-max@0.2.3':
    resolution: {integrity: sha512-M1Hgv/fUdnuV6uw9yyXXOAf7Bzf7I/8naaYolXGX4h7B6XSuCT6Of/0BRxXlU9D+V6zPniGo2zdBaXUGfek28g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-num-significand-bits@0.0.2':
    resolution: {integrity: sha512-qml2Wmm1/gHOGmEfrR1w5G2wYsBHKfCLBaJ8idZ4IMcBfmR8Ez4I9K3uQ3EZ6mW8QU2nUIgp0Fc99lnzLoH+7A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-sign-mask@0.1.1':
    resolution: {integrity: sha512-LpLyCmkhzwotXb1mAAkAZ4sTk5lh5lW3Q1pOp6jtepEFT/marQsoeTe+0r0mIwSncGbym/eEB455qUZQsdiTBg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-significand-mask@0.1.1':
    resolution: {integrity: sha512-+IA0fHkBV7X00ZTqAo0ZZSSuh9fjLGB8+4ot8iR0irC0YxPLkvyPzFHujnWFu8UD1Eu3SZcyaCY20CLcgsGr9Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float16-smallest-normal@0.2.3':
    resolution: {integrity: sha512-u/EzlthAeRba4TePLQzTyivIAp4GB9jLdOwE9FdxSYmqUwAbEIODkd7vft1ArzuCILRHM4NNNESJeaLlv9Qd7w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-abs-mask@0.2.3':
    resolution: {integrity: sha512-owGGn8KvmHmne0u5ItTvOpHL6lUJP+tuUe2wzrKYiZuoUTg+7cOhNW4fPWCK8AFYxs11Ha3qPA7oAzjqlq+Log==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-eps@0.2.3':
    resolution: {integrity: sha512-yJY7ipPOriceMh2zQvNVDYRrBJlQoBN+7cejox5DxTTn5zytyJn9sfdBQs2buGBqT7BiV+RJE7iE1vQdhuslcQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-exponent-bias@0.2.3':
    resolution: {integrity: sha512-AdJFdh75o8cBwT/zjRebtZGGz0lYY2P/ITKrxHo4snqinm+DoMFRChkYM2s0QYn8ZgFBHQ1iEPB0cYzxTLk3tg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-exponent-mask@0.2.3':
    resolution: {integrity: sha512-mkSAIakaixXJy45Ss8G7QbrS6eQemGjfIZhwmwlWDHxCJEVcfpuIijO/N0gtlF/MnGSOACwgn3Qkt1t3Eg30IQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-max-safe-integer@0.2.3':
    resolution: {integrity: sha512-fA5kJaT5cv4ZI5RzKGFR0UTy53QDnby7DaCEC5XXCiAGjNSzzwmSW1OJPDRGjqdv9Id4S+vPeDGkU1bnAKishQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-min-safe-integer@0.2.3':
    resolution: {integrity: sha512-PMNOnYHJdFSjLwtiarMZ/kQJjJRqZwnfQmrnNz+HEogcjbYlP93NOvad9h/ZXVCrxDtb49TbfnKL3o6RhIEVag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-ninf@0.2.3':
    resolution: {integrity: sha512-X0t2gw6UKfzDRRjYH8k8dqRv2C6iI2sn3UrunRIzCL4WYYR+QWn1UwjZWG4fviIE+QuEGTyoKKb4wG6gTiS8yw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-num-significand-bits@0.1.1':
    resolution: {integrity: sha512-pb5IMIdVb22DP6yJc1PmsqTc3mmn02ze4P1oE5aZY/0v4bPUf9yegUmYIyCEWPfM1HX/xnW4GwXDZ3QptSgLqg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-pinf@0.2.3':
    resolution: {integrity: sha512-ofzg0/NDAjALtXw0GPGzsfwpTEziENlSNln2PqoPphno6u7yfCD7BWblIinvDALFwbpsUVWuxAvarL8XnXl4mA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-sign-mask@0.2.3':
    resolution: {integrity: sha512-CdGdK5nHesLEkS6TeQ/jdl3iThAZYrNCysRVshkpz15ORgvbFyHiXaYFIGkwt0a5RnA4i11e3nioHBNWxITGxQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-significand-mask@0.2.4':
    resolution: {integrity: sha512-6oBi94bfEEqEPHyzgS3YNBK0fjCRsh/8A6xyaPuHBP+ltGmGfNsZmsZ5vQ+vChszKVyJG1/Bd/j4wif7GGJ/3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float32-smallest-subnormal@0.2.3':
    resolution: {integrity: sha512-E3l30L/eRcqzgMVqY1eY8i7XKjjtsze1SPFBYbHKDRm5dieVLtuuTrWuRNZUTEaH5Vx5M/VdmTjuXpMAN6qP4g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-eps@0.2.3':
    resolution: {integrity: sha512-TB4+YU9vc9RwMmSrCt9+UuFeXp+a29Q1KrzcBTcxU8uB/2totg6yYAFwhs8+48Vr5T/bQOsTQpuxXA5KEaThrg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-high-word-abs-mask@0.2.3':
    resolution: {integrity: sha512-AXa286EisR1y71U71M18QvzldmIWsh1TNimoBjrUdCQn5jELOJAQPriTKt0H8kngfOUYfy/+EJwCpuQEL/VWrg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-ninf@0.2.3':
    resolution: {integrity: sha512-1yBmgdNkvxWR0IfebDnhS4KOHPNgTpe3j6CCRt3qUW98l45tUkjuqyKKu8jNvjJCq+qKaNHNNk8xAl+/eDuABg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-float64-pinf@0.2.3':
    resolution: {integrity: sha512-8kRy0XOvW7QiJlxdy8MXx7rM3S4H/ZsUI+q9dNoarKVDBtWzkqnEG/u5QYouVjGHaSVL8C7b7qwL1FdpSD+24g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int16-max@0.2.3':
    resolution: {integrity: sha512-mPHYy0jMD8ALGd5QDOAYU8mO57sbYsivYUVZq7+/mJDXldVprD+fUJFX8QOkuRW1LIsVSqHA1F4oGrnjFM+lVA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int16-min@0.2.3':
    resolution: {integrity: sha512-FZrIJecQGw5qEYSrd4inQgx9xe5igDb+UmZZDKccv39xwWpPPfprt7Sr+zholUdcGGpoJdftBI9QbbLQRTOqcw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int32-max@0.3.1':
    resolution: {integrity: sha512-ZAhWfNaBhVzDatkha1q0vu7tO6XRbP6kxJk/Erh4emgE/4JpC9WPlXfkZvhOoCWQ1Rsll7tevxN3rfu6oGN7OA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int32-min@0.2.3':
    resolution: {integrity: sha512-xXa5t+tlRuwi+cHru4p8gFPnXqa2hI1bn+K6IoTd8Pj+ySKTkR0evSgNIrO6kcEf+kj2YuNXZZM3sqK33SH9vw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int8-max@0.2.3':
    resolution: {integrity: sha512-TD5BzgiZshK/LD/3Ya4fp2mI0j/XGm+XH7TOWLjMWrH3JYbW/GIQfTTDsXTEu52Te0M64Xy5WBmvrXoObFkqSw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-int8-min@0.2.3':
    resolution: {integrity: sha512-sD5yCZIujDG0DKLBSj+r3UzxQ04yTyQ4yT/umQrtTHMHAGmZnNZ0Jab8VmxBxfZUC2PAVc841hS/XKQglw5Fsg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint16-max@0.2.3':
    resolution: {integrity: sha512-QLqt85JMBnL8ozliswgAeR9oWrsmWeaeWjr10P0zbGV1dKhM2HoRK3VXjO4SCtNWUwiV4w8Wa5ylSYdJhORDjA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint32-max@0.2.3':
    resolution: {integrity: sha512-NYQIGMA3Z8+1gp2qUfmr90whvZJLDq737ipNeujrFm98/RcbBlCRmXCLlj0WMwxniw2T35ysfclAcFSE7caUCA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/constants-uint8-max@0.2.3':
    resolution: {integrity: sha512-B4VzHho0T43dJk3m1x9V3GZ1OOK9AKNojo3jOweixBLLlofaEIe0E9f4Gihc2ef7+M4azYptsJdPY1jPy7kK2g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/dstructs-struct@0.1.1':
    resolution: {integrity: sha512-DpwMg5ksk8zWDMDI9S9R8fGIlcj/p2pSnNEIHjrcoErcGmc+GKHYX9Hy6dWflQFSTMkUnjIi140gzCME/5RVfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/error-tools-fmtprodmsg@0.2.3':
    resolution: {integrity: sha512-mt4YRp52oCkNWhxkUIJkeGaFnSvZkyfl4rOJX8Drz99xFiIdanXcSacckhrXXu6NQvMDKidCGr6DvrhHHx15LQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/fs-exists@0.2.3':
    resolution: {integrity: sha512-kfHok9sKxvCftgWriVtNjqezNZA72Q/rJh78lcrGCLPvSHGIAL460olzl7D1OgAgQvM3Cwdoupay0o3dBCCwVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/fs-resolve-parent-path@0.2.3':
    resolution: {integrity: sha512-bof7pQQewv8LLaSi2Ut77mkEv4v45Z/w/hYocG0UUzmXhu4lXIiCcXz9ZAMJC4tdN5hwBReJGfJ0mQryddhGGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-even@0.2.5':
    resolution: {integrity: sha512-EtCGbIAnrhgYpCrCrYNQC6aqOPviTdU2Ui1t9grPG2e1eE8cMjzSpTg1TJmcZeMShzlWl9BcgeCS2GQPaYhkCQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-finite@0.2.3':
    resolution: {integrity: sha512-PqqxkiubjHe9jdIfAf/PTHZLbYIk1wcFwPGALM+PR3kjRngEkti7NbbkTQX3sByZCCfRwOf7VxLPWDlGo3EmLw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-finitef@0.2.3':
    resolution: {integrity: sha512-FiP4w+PjwD6zapXgrD0hLEtnUMi+uCcBQw+tU9cAGyB+7NrhnUoKSWgHsjtLGLMD08gWsFOIjZzZRavx4PocfA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-integer@0.2.7':
    resolution: {integrity: sha512-rsxiM7N9Y5kd9elTEJpx1kAcHBeHETH46vn2s5FoKyNt7oZLqv9iE5oKF3oNznA3H47o7SNyQSdcJpUDqS1W3w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-nan@0.2.3':
    resolution: {integrity: sha512-mj1p+JUSfbsiBI3+hwRV7bS0qgI2nWdzrFtBJUSLk+17MJSdA4aboUsXM12wIV1kg5JNfEAn+5eh4NF/sMvaoQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-nanf@0.2.3':
    resolution: {integrity: sha512-sWMMFhTrkeYu/t5bv7KZ8Rm7H4pD+O1+wYYNu1CsJ4y1Q6HwSDeHBNIH7Z4zHOOSFiOidb04jnqMGSsL5UCFRg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-assert-is-negative-zero@0.2.3':
    resolution: {integrity: sha512-5XzTwloDrG60ZRd5vgbw/lXKn794s2q8Hb0pT2LUy0WG2j98LhAQNEv0f0a7brhHlGOMTX5Hmg1DZXw+ve2u5Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-napi-binary@0.3.3':
    resolution: {integrity: sha512-rLBojVTK0GRhy5v0MEKLmamggOrosEMaDcMS5ITuUe6Jgz4DM3lsiB/EHhd0TamPdqo+5HPjqSo10zpFVbLZbA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-napi-unary@0.2.7':
    resolution: {integrity: sha512-eEu0nAq8WzCGe15ppGJWtLGhKOoG4OcMJQpsfbjwaa3sZ9h1sREmV1iiAFWyi/mHy8C0y6PiG2szx4D/F0ywmg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-abs@0.2.3':
    resolution: {integrity: sha512-0n2Jb1NQv/siPL5EJFf6/cCuK63zqgqFjQwPujJI8B+dDizlHJKF4jR6yOtavrB5RvVf37/3Ibpdjf8UPf3uzA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-absf@0.2.3':
    resolution: {integrity: sha512-lUEEnIo6jpR397bn4mphlihPBMncdgKYQQYZ8nwnL/wGNE9InwqLqrO6otM+CO2nkG/kOyt0dSAhSSffqBZU6g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-ceil@0.2.3':
    resolution: {integrity: sha512-QJsGAxftN8RLjDkqKqyOcWh8tGFauyXMvqLxoq4C22tm+1ABJ+1rU5wEATOgvOHaDVc7HvHA7fakHTB0UsDUyw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-fast-max@0.3.1':
    resolution: {integrity: sha512-417UBzdr5gfwLYWVhsmUVnDgX/y/+TtHTTzKTckh0OGK52CzuC5ibDly3H025dTWU1FzYx3YauRGd6O5NTH+Ew==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-fast-min@0.3.1':
    resolution: {integrity: sha512-96LZrrAsUFIqQzEkOOg8bIbW8CjrQqxy5WaOLZlKg2zN5tYXJJP54nUOB9EeXTWQkudVeAiilh1OHq1U3Fjr5Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/math-base-special-floor@0.2.4':
    resolution: {integrity: sha512-YSDt9gHSp8SeVBVzHfpZZ1HFEQDPihHUF92zTDCRGKeKBC4BTFlw9Q4/fNWqS1mtuBGli1zgpRbiTv3atQ5EjQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-double@0.2.2':
    resolution: {integrity: sha512-QJrnt4CTS8x7WHny4s8eHvGT2u5x8BSH6RWVaPg6ZrnHwqz9Jz48JGTawFKLgcyvZyeE9kCwKDkPIN7MbXcHKQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-float32array@0.2.3':
    resolution: {integrity: sha512-T4WHqLMlfqcyPbfbnB7uVj2nPy1Z1CQcihW7Nq1l3YPwsCkI5MbLyEe2qaK8bE9AmxZwPRLHNotXXgQbDeJLWA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-float64array@0.2.3':
    resolution: {integrity: sha512-0uZaYZC/sV6UN/rDNJxQVn5U4CsdjPGztT2c0D7i0bPPwLscv4THKyLge6x41acHx1kjPuEvq03l+Wg94/DL+A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-float@0.2.3':
    resolution: {integrity: sha512-2hNFgenY7M5iVfIbRw+xccutxtKfk89VQb1RMGbSAOrRcR53J5OENAaddohrCp1zT1FKe14LCG/k+LlZR5jEdA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-int32@0.2.3':
    resolution: {integrity: sha512-Set5AdSIUePU/Y0gT+WC4lerzahwaAQJd1USCgnKQD55xmDfXAPMyJliZnZPNUyjQ6SsWN6PaiOfJluq+oVcVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-int64@0.2.3':
    resolution: {integrity: sha512-vDTgMLzQfZ399l3cxvN7k2laZBVFX5iUu0oFxtYWUa7Vp1CiluOISwffCx0QRXsZYPXU/TvKeYWCZ67dpqIPfg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-strided-float32array@0.2.3':
    resolution: {integrity: sha512-K3wco+7aj7NHK5T4yUiFFAOB560YqHfxbf7C5GH1yXITIRlPudl1/NnSFBQcaIqk8Y2jln+rmKkeJtLa52elsA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv-strided-float64array@0.2.3':
    resolution: {integrity: sha512-XHCXhklZ3Ck1HgzjN3kre/w56l1N6JMKr2Vk99ApsXDBDNeah7lSC/v9R2sW/pLudqBagjRDCPicz1dgpAHWRQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-argv@0.2.3':
    resolution: {integrity: sha512-JQe8cqcCmxVhAMZ6z7Ysx0hmY8DtIGEXcM7Ymmjxl5VNaVXq/grw3HEQm5Fcb+TdqJIb7xEbsRHCiowRzvk0Pg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-create-double@0.0.3':
    resolution: {integrity: sha512-6JcSG40t8HQGOgRaaxpxMWKrkqqZbSnUIKi9qx8R4g1gWWzbP5/aRMmMcLpanmXP61PjryfpnjhtUC27WMFNfQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-create-int32@0.0.3':
    resolution: {integrity: sha512-tIT9BWA3jmOjzz4XTwVplkKETI3dyTK4BZoMtbQGnTxfsHz+pNdgepbp8hEx7wJADHKO2L8YTqddTHij4H3Ptw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/napi-export@0.3.1':
    resolution: {integrity: sha512-JQaR2FYyIGprLgjg02JwgGGbjaYgRsWJpF72T748AiUQMd8SEN/mjUkqPq4zYLRjYATpKxnDUQNvP642z9JnIg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-allowed-data-type-cast@0.3.1':
    resolution: {integrity: sha512-lZh+WK3g8SFoasR+SaEhktfkMLTwPFW/1vHodNVaaRePq/RsOhQl+QNj8uqDAYZiMuNH1m7Fa7y6av/KX6owLw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-buffer-length-compatible@0.1.3':
    resolution: {integrity: sha512-kwD4Ykz/qW/avfAa+UEP+a5x77g72Fn4q312rxM2uJ/RFtZnzNG+5jFWTKU9EKTiRX9RJ3wUSxr14HlYCyQBVQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-column-major-string@0.1.1':
    resolution: {integrity: sha512-MAjNEIH4tihrS8frFQXq8kafFN747C6fxbN7JCGwrpS7kSv6knI9/Bpl5nRTUNXSd5nkOnBBTAg3Mfl/0Dq5Hw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-data-type-object@0.1.0':
    resolution: {integrity: sha512-+tvJfRkTwoJ95cnXVyheopySMqJwhnFKT1PGTrz9q0b6iP+9Xi+KPr+1eAL2YyeTZAkuHjIPOHtTrekI/cdfqA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-data-type-string@0.1.1':
    resolution: {integrity: sha512-b4exvB2D16coCrek3zXV40TYghZ+34uMAHcUNqM7mil+FZlLuCxrgZr7Nlnsdydnh3aL+PVXBUl5q3JCvCSngg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-data-type@0.2.3':
    resolution: {integrity: sha512-Jr/JwxnpaviqgZKQ+P6k0JCygE9hGXvHaLzpJf/u3QcEyJhQyTF52a4fd4FpkVXTLxjTU56HSazynMQ5sZqBEg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-index-mode@0.2.3':
    resolution: {integrity: sha512-FGGuxvTWTKL03HWFIPjG8ZpwItHa/m7ydXJTX6iBu2bDFku3TfSLDCIohlu4dy2EjDe1fQg/OSFlkZW5mM/iDg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-mostly-safe-data-type-cast@0.3.1':
    resolution: {integrity: sha512-w8QJs9Wp8Y1qosnMLQ7JGfVZnJ/VFVh1YqhlrrdvAMmsI3ZTgfPxY3N91jby8gmc/l8L3Y70rrFgljLi51PVYA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-order@0.2.3':
    resolution: {integrity: sha512-zd5JIg0qmDdKVCIn8J35UkHrbZHUCuJQVV6730O3VXKGyiFzbVJ+3S2R9vEtOfx/+pc15DxqPYAfYW2S2LgK6Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-row-major-string@0.1.1':
    resolution: {integrity: sha512-uF9+qmQXOHjJHKIzUUKr/1Ro+kEmBhR3z12MhwUTPV/k1JUqz3TsKGzuGZrsSHWOOd/RPz8/V5903gXB4r58Yw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-row-major@0.2.3':
    resolution: {integrity: sha512-xFOb2VbWKzU/WMcCI8O3FJYwr1nJOE8B+AoOy8+990TOwDVR2iC8Co67azPNL5lyU83lgKxb9LQps0bqvQwvvA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-safe-data-type-cast@0.3.1':
    resolution: {integrity: sha512-y2DzDpy0LE3qEl3CF+5FMvScHeKQ9whOxSBN4tp2I5DO7wadE86KeLAtng+1hpSAlgXja0MXvOx45CnoedeQGg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-same-kind-data-type-cast@0.3.1':
    resolution: {integrity: sha512-4lXjKaOcuNxbO9Yu3Mg33j260IFH0NatAhJnDUsvUeAnoSFjJdH4HR82PpMD0zU+llYNh2YUorwVJgh2tJ9k/Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-assert-is-struct-data-type@0.1.1':
    resolution: {integrity: sha512-BSfcFKlMk7cyfBhVFXiL8yJZI43Yo6Z3BXLlWm+crdFUTfLRrV5PjzYczuqeJrjBrm5svma8KUz6wX5qUR/VUw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-buffer-ctors@0.4.1':
    resolution: {integrity: sha512-Y5+wi3cE9ShG1to8sDlXhwqELaTvurqq16Awrw5UFJQTBLig4z16VJoA1UJ/LJ/+Zh51IBHlRZT1cu/MNSvbpw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-buffer@0.3.1':
    resolution: {integrity: sha512-Ef4ZnDc/tQFPpQRX48Ghor7RNMf5wnKER+16xRG/nme8bYwch3av9EwHVrSshYyDR4ji3jZmOunM7QLaZHOZ8w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-bytes-per-element@0.3.1':
    resolution: {integrity: sha512-IAzaw7OtFIfcWti1SCb6i8qKUX2CdyxuBDtJ/8cYeyVjZZk6rA2l/g94VQXNgVeADIav23PCrcoSsD8a/PhmfQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-clamp-index@0.2.3':
    resolution: {integrity: sha512-h8HQLkPvwtCjGSfbKFzbS3KAmsiA7wABUgDhzlXjku8u9hPc5nW4qVLoVm1t21Lmup/ZksssClqrI97s3Rx5hA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-ctor@0.3.1':
    resolution: {integrity: sha512-7h0709EuM4KdhdXe+lGxJJ6ss94EKe1VGnr0xcJwwTLkrLBEbsvyiSP/GoC6+5fBpETwelWF84NK3Axfisqadg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-data-buffer@0.2.3':
    resolution: {integrity: sha512-vXBOOPT+pVzUUS5G6IfCSZVzMmprP+NITBj+u6LTdFabTcx3V4oyC96OLwaGQf9fy59Z9XSFugohnJ7392lRxw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-alignment@0.1.1':
    resolution: {integrity: sha512-RT8mv88jELf+OF69bpHmfco7EBeepdNxYa8Gc9/bSOkQUDU3c3S8s0bI61zQ49yozx80kXKXEWoaCBIHqH1scw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-char@0.3.1':
    resolution: {integrity: sha512-RupfE3PQN9gjq3/1Zu+RBYB9DEsICAMnrQ87NwlSH9IquDuqiGCITnwVNz0i+6xEXGtTbks9CkeubaL1j4brdg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-desc@0.3.1':
    resolution: {integrity: sha512-lq+01Ig0vOlapYxMQ3gdGP55VZHTiZwG6MuETHWGSMUGvaFJ+/EFuJ30/oKExSlcqg/zIGwmtOOghYzc+ypbMg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-enum2str@0.2.3':
    resolution: {integrity: sha512-zz2GW4/RZ6l6qGhnjngeQRy2Rvm9v9XgPu0djUZWBjmB+Vxq0lOQgV/ULo9ZzjkPrhU0QD2SHrA8YCs0wTMC4A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-enums@0.1.1':
    resolution: {integrity: sha512-4bKs7mG1PT0QIlF5EVeSBBqDGusdu0wngDB/lU9StsJWDAtVPkqJaTOAvnGpXCzSWYGIHcffkYXhmOcEiC++JQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-objects@0.1.1':
    resolution: {integrity: sha512-jX1FJl/Ergo4ScB9GcMI041emHsHWqx8OZiLDcZS8uPDNDz5+b8+0WrE8xD7m2kpO9Ehgo1J2Tn3zLaTCgTN5Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-resolve-enum@0.3.1':
    resolution: {integrity: sha512-r6nmN8QZMxytfdrH94yiLttwQdFJxwav2vHm+8uJp/lAPuovkXyHp9u6yu2kA5UB7kJgeQM25NepErNi8iaedg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-resolve-str@0.3.1':
    resolution: {integrity: sha512-2bPZIDSBd+JC5jkXSxmoFJnriUBVNc/J99+wE1wOezJiWXYB6XWZnul7ivM6y4VPWrnPGrmWLv2kxhY5R6SRqw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-str2enum@0.2.3':
    resolution: {integrity: sha512-jeZk8YIdseIM4gKFeQ+haXcEhwhT46EHb2LpXVSqAxtcBajfTROajQj7gcHKAr6lAcPPJ6VbQSWAUdaxsiKFVw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype-strings@0.1.1':
    resolution: {integrity: sha512-4CSlgUK8CpPoJupYgnQxp2rOGSEvDT88MQJ2/RdKpAva++L/I0UptuLiek3RNh7N3HOJvzsku2VW6555VVYagQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-dtype@0.2.3':
    resolution: {integrity: sha512-cscPZYM1GIk7B9LV4ZqmPvi35jFFTypc9NaoooORzmglODR2/4bSs3mTwGu5ISPDo6e7VoSgtOp45Qg5BSBU4A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-ind@0.2.3':
    resolution: {integrity: sha512-nPxFwo0rzc/lbGZyK4OpLEjcuedVn17hPjvJL3IfYccMT/DJaOpPcSEce9biJJWsdAaDQ/T3DB/0QMWV98YNuw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-iteration-order@0.2.3':
    resolution: {integrity: sha512-htwo1lQqbg+nNxONP+2mqGPYIRjfZxmIm5HFRPYoRUmb4HyGka03AxLh3xWXjxMHRBDFzOEiUYrnlxsWrFvzFg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-minmax-view-buffer-index@0.2.3':
    resolution: {integrity: sha512-GSmnZz4RjUNXTCRi4TLldNUEyIXgaLE5M4vpw1ORYSIWo4AKiOD2nQKoZ4+av8rMb+chHvTkwH1NIctWWSpc4w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-ndims@0.2.3':
    resolution: {integrity: sha512-DRGi3R91lH+XB1I5gDYXzU9LzQVldqfRRwBoD1Di80jLEbSWRCON2xyej0soy0JIA3rvjhakrew+gHive+69Gw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-normalize-index@0.2.3':
    resolution: {integrity: sha512-hS3MM5Q+GV3ZIryMKsW/p3RvSwtTSdl6tamTmHLCkDU//wrh65YEqSjDVCdZulcLrmE20KtO7EjQYpot90rV5A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-numel@0.2.3':
    resolution: {integrity: sha512-xf1rbmeMnHbm3brgYfwydAFdguzBjzSQqdkyJnz4fCsY7w94fuzAFz86IxRpvbnDp5XWcIaZeItmpEUKRnyA8Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-offset@0.2.3':
    resolution: {integrity: sha512-8VLRtQ1lRbKYptqF7UptWRlFrRYTNwgCd3EvhwdkCmNbv9K6sQDm0uQa3gQZ0cbNIk2He+Os+4lopRBLdENVxA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-order@0.2.3':
    resolution: {integrity: sha512-LMt5L3Yt0NjTDIX5ilci9DuElILrJlZ/H426UzB4BUllbuXLKf6+Wfh6nEFYF5KTsAhBDQokVw3djptVglwIMg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-reverse@0.3.1':
    resolution: {integrity: sha512-qoHj6mHOzYUP/gWE9ATA4dvdGQ35ucp5MN3Fc02x2oxxaX9l/LT8WacUsR9lFXTK9XGr3iVIMl2Bziq8VWiIgg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-shape2strides@0.2.3':
    resolution: {integrity: sha512-8/4oyOFrUTg0sm6jjb0VXKDNi3S6evrmsA+37FIyasvHwBpDFM03IEytTiVXFBOfVqO9CbyIi99+SCtcGL1I9Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-shape@0.2.3':
    resolution: {integrity: sha512-poJ8d7xGYtAPTZVQsgK8QZpAfMaqagDOrx13E/Qs4KEAt1nrYnhsWEfXUIaqrEOEjqbRDBCjxC1tXyVl/DjUXQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-slice@0.2.3':
    resolution: {integrity: sha512-sopBwd07/+UvIvHaNSlJdueDF1jg4i1akhMiPPWzakbUko/GCCHlZ/8oEml/rVFWSEuc4aD7POCV3NbaUs6OYQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-strides2offset@0.2.3':
    resolution: {integrity: sha512-xbKhhcdkIsRBEIUO8Qw3yemgcXwMQhOlAmJLllCy/U5LgyolfAuu7Jzc9Q9MAYglcApkQ1uTdAhVqfs7B5U5rQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-strides2order@0.2.3':
    resolution: {integrity: sha512-sXvAg6XjQgD0zzqs+sxPtqp/OB1Ljf5PowXyu/HuyvxqdAcm1OTy5kO/Kh6HowXTl1hSkhbOLPNDOoYACoRWYw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-strides@0.2.3':
    resolution: {integrity: sha512-WXJ+AKB45MqkiJJq8TB3t4Fmc426/9u3VpbvVFH6h+n3LI0TZ6e15G4JAJeKvAqfeMBWbXXpNwrdPnJfciYUww==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-tiling-block-size@0.1.1':
    resolution: {integrity: sha512-QY5vpAkh3rEdobgAta1AFof3tn4kEhoHNL0pvVlcOIWHh+S5fkzLJGVnE6MSwQABIZX+V5raP6Ct/6eOOakraA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-transpose@0.2.4':
    resolution: {integrity: sha512-FM288fXWjBn7t8cm3R1i/uoKucoA656RwZNrwBMH4/ZojGOKtcOd8auLIkxjTz4/Zn8rTiS77lXh+aPhEZjU8Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-unary-tiling-block-size@0.2.3':
    resolution: {integrity: sha512-5GK0IllgOXxIjT5+b7JdkY9wriGPOEczRNHgil4jkQz32+lV1JSMe43G4z0nWNnT1oVUEbSKWdlUpc3DWmZd8Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-base-wrap-index@0.2.3':
    resolution: {integrity: sha512-4033baIfu6ifYffmloUcVoEQkd3pyr7vwmZCkcVwkOp5r22QAvcmO5mw2egFdZqLziWVBJcS1md0DoMDSFkURw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-casting-modes@0.2.3':
    resolution: {integrity: sha512-DSbl0lQNNhdYXTBm2oXtmeSt20O7tbdWtzIppmPq00ghXF41Tto43TIRjWOThd6IfH+b+n6orKv7xyzTf4jGag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-ctor@0.3.1':
    resolution: {integrity: sha512-QYbayTq2u85MQLrL1LkjADPIrRG3dDMnh+t9ZtZt3mjchs57Ni4s7CZ7BqNQV6BL0923NAhqRZ2snnAzO3z6CQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-defaults@0.4.1':
    resolution: {integrity: sha512-qGP8rZLLxftEaL+yLpbjpJvSvgVTkgXQbE18/ysdGSauGD97ipJuIPk5ROfbMv2MKhGfACcthswjQIOCjadL7Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-dtype-ctor@0.1.1':
    resolution: {integrity: sha512-eNJcUu9x6K66Olmcu+4N0UlLXQXKfsBYQKoT1Ge9JW52ozBm9nsbAdeVM8f8zQgMF6FrBNwFLbTq42PqqmJuuQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-dtypes@0.4.1':
    resolution: {integrity: sha512-mfpLbo1iaaodWnifjct8rm4181wlU6pDll2BEUIqML+Xe/Ca3IQxEbHo2XckgWKMdEugiluq6+rRWM47F34h0Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-index-modes@0.2.3':
    resolution: {integrity: sha512-pU3oViAQEmg/xAQZUQ7mIhIEb2bV7kJ/T5CoKnyk/9MwhP1StK7tqRXxHKLxQ/wQJCzQY4ZKNZhNW8Va2pBf5Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-mostly-safe-casts@0.4.1':
    resolution: {integrity: sha512-Yb+KhIlBKorBufLNXIT+z/cK9XWlQ1sQgShOCfXbMNlrYBTDoz+zpTqnTvfM0x57zmVzeQRl6VVjmQqvUpxT0w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-orders@0.2.3':
    resolution: {integrity: sha512-RImutz6b8K2Mwa9uzdNkJYJTgrC4XJN7wYiL27gHa7yogcpwscMoPys3TXXkaafSXGPzKNxxQh16zAlFKbAKGA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-safe-casts@0.4.1':
    resolution: {integrity: sha512-pczHs7CUoaJW19zC8bEyaOkXvqc5I9ofs6LeL/W455lgpkgPJAz7u9C7qTuy3ufF4AAPsDFg8hKeQYjC7QytJA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/ndarray-same-kind-casts@0.4.1':
    resolution: {integrity: sha512-Ne6N7cPvj5rG9oWvDakr9F5eD8oiowAIGpVZG8RaR9ZD79b73i6rHcLQpsIDthOw/nvD8v7cdEocSnSkxYmTsg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-ctor@0.2.3':
    resolution: {integrity: sha512-T4xeLGny/gBRe4ZJcS5ugluT8E7Y/LCEHycTQingYWqbBK+5XJED7zJrcawkneewXd7CgqypCtVuI0BOxBBzcQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-base-to-float32@0.1.2':
    resolution: {integrity: sha512-OClMQYz6GJEiSxrzhNp2LK4K8j75Rq6HCk+ReRBNQjXYdvNfzzaYoqnv3ZSzrXdvqUoGz+19XaVTLLzkKT1GCg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-base-to-float64@0.1.2':
    resolution: {integrity: sha512-1MNdMfThDFEIMeJHKmum343x9sbiRplRmsjEHojVGyMQNuxOamzbzw+Gw3xl04GrfOIUG673KZEljwUwDFgtUA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float16-ctor@0.1.2':
    resolution: {integrity: sha512-bdBhgwgtRClxBU9Ef8puY/WQ+DMqUr0oXfkfCrYKUATmqVQghv3bDw/dMggz01AguJo2ZtdjGp3PjQwNZlmHcg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-exponent@0.2.4':
    resolution: {integrity: sha512-JUuSZCPD6yWA2jJhtS5MIYSZGerJJCXfwStz0Mqsh76x166mSkiZ4dH3VpDz2OMrZk6rvt35UB2HhAZecTqFAw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-to-float16@0.1.1':
    resolution: {integrity: sha512-phYWBtfheX0c/pXtbiK/xr6lVwU5HKYVNgmol8y0HE8NvwXG3oCXLySa2p0jr+Xi7G9xtMdXW4Eq0rShs4lTmQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float32-base-to-word@0.2.3':
    resolution: {integrity: sha512-E42KOQ+jqVDElwvFtrDMEkXYl03btIPan3g/YAScCibfmYDkYRDT9iuaydyYS/O3+m/MPM1Jhn+U/B8+f+C1HQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-float16@0.1.2':
    resolution: {integrity: sha512-d+ZJYGoykrzI3H0GRCI3qqyjspgNcIvECQ4OjyC1qdy1haT3cgoj1rwWkJS9uFKD/QgWlFGMrcmRzf0MVj17zg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-float32@0.2.3':
    resolution: {integrity: sha512-+Lu8vk1oLCxO8RaRzw8pEY+BP2TWROweNFiML0w7TP4i9ZyG5E6EJdxZ2J3c29LVPfsf+oLOOxyySHH2kjwIsw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-int64-bytes@0.2.3':
    resolution: {integrity: sha512-vTPRMmQFZyBhyEPJ+9+7CaXXUUE4eSprM1MFJ5OKgafP9QqfLh949bMm0dVVfcL4zvWglN4ud79JG/i4OTxz3A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/number-float64-base-to-words@0.2.3':
    resolution: {integrity: sha512-G63YuysfTKRP3Tkn19zBxTseS+uYnnOYZSN9VRTWrx5iNE8IYDzanAJIolSBZ7PuFMoE+HmjEZ0E9SX3NsLKvg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/object-assign@0.2.3':
    resolution: {integrity: sha512-CbU16z2beOXEEFcIG+MHdRYZjSJMo1Ux2O5CTEPG/ZH5uT0nyc+3mYQaB5yMHla0SAdxgEyEkg1sR1u44zoWpQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/object-ctor@0.2.2':
    resolution: {integrity: sha512-3zkUkzZ9LdX+J5fEyU/D7I2c+0qG+ejNI3tCtSFek35bezdqWs9tOAAUiU6HeQJcGgqOmkakB4apIxvN+eehCA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/object-inverse@0.1.1':
    resolution: {integrity: sha512-6hYJtS86ucnpIsZ1ElPbHOoZ/wRZiuwpfGK7tDxbi1G9WyZMn7vgydsb0/vYWdiNBTTTb3R6F17S1fPpUqxTjw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/os-byte-order@0.2.3':
    resolution: {integrity: sha512-QU4JY7WN4inoLVz+ML92TOevgyxZa+d2RcA1EmaDC0y0TNrXez1GmIn1t7+L7UTJEdf39IUm6VfdMmYdcDwFTw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/os-float-word-order@0.2.3':
    resolution: {integrity: sha512-5dLZBCNn9Fge3kq7uHIh7S1qshfe5L7pjLYLSUGxxKa7gecAbsaQBPLxDkFiFwMytr6tnGGjWQfyVbhq/+RjlQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/process-cwd@0.2.3':
    resolution: {integrity: sha512-T/sYVJjs9iHAOK9B8yGymGY+59eAz20G7eL/G4cObT6sWssAF7s/2+KgzAvWB0maE9qX6qnP4zBg2msCsWwvVg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/regexp-extended-length-path@0.2.3':
    resolution: {integrity: sha512-3HYXiSzBpKz4nSOCtrYtMw9/OXN4EmTvq0owXv6HMvvDweFskieBcdNlVcOl0ViezjvUuvUL0DHJHdGp6SQEIw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/regexp-function-name@0.2.3':
    resolution: {integrity: sha512-ER1C2rUW5Kzu5w4W0gbrJdIj5STNO5RfNy4GeiqycezeiXT99G393QeN4irqcOItYkeZhwbpY2ZzwlLxQvod1A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-args2multislice@0.2.3':
    resolution: {integrity: sha512-4MbwLwksExdnP4ELJYWQluJ72E7S7R+YVl15Zh1QlZ+w2Xp71C4Iny5JCBImevOpgylsBlh9tyLhx75F5KSelA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-int2slice@0.2.3':
    resolution: {integrity: sha512-9pGdRyLsLe/K/d2zttD7Yv6dz2M7NoQJZIBNvOHCxBJ0/E8BsCNxYTD1coxA+6cCsKPWz7KdxHQvXWO2k4/F5A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-length@0.2.3':
    resolution: {integrity: sha512-YuLp6Q54MhqhjRGVh464jL/QlLcMZyYyJurh5ib02PVw1PwJgohPDLb83zPRYRs6c3VpULrn9GjEsyc4XeDsew==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-nonreduced-dimensions@0.2.3':
    resolution: {integrity: sha512-WOr2dwJEKQPagFMmx2HLSuu49ENvX5b1r4HoVbWOQcfnUtCGALSBqntt2nJtneQQysCvlpqMlAQmGqVs15DOmg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-normalize-multi-slice@0.2.4':
    resolution: {integrity: sha512-X3eQOWNzFnRG+hzyRVQNaZTaJE97QqcSR+CGt0Vg/Wk0cu4Ow6yYTnsdkKItR8pcqP4oQWbABfWL639VkTU7KA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-normalize-slice@0.2.3':
    resolution: {integrity: sha512-MfBelGKcTP/bYqLRBrPbVnHgeZqzQdGz7QmaZpySxGqDY8i9w76vztKTRpZmWcPQAgLEq7efdqdhnkgHMR6oFA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-base-shape@0.2.3':
    resolution: {integrity: sha512-vB9KLr0W7eNdZdC5PrePbhDGfZvSTSPjric04/LenWf8eCBI3LNLhIYgGH+3fJtU6SR5zrwOmMxyuxjlRP6M/g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-ctor@0.2.3':
    resolution: {integrity: sha512-Scw+AskkQS5vecCLROYPe8ikg0mcMP2eZk4XDqOGEgW1b9UcobuvE/IEGHOkPyF1WOeUTwEwnh2kN09wuCFpXw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/slice-multi@0.2.3':
    resolution: {integrity: sha512-OFAgVNB2PrpFOWYu1P9rZc2DLl4CtnthDBG3YiGMJv/r7wnBbPiD27GgHMJscG7oo6baX5CN4wrxKXmjUdKJoQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-min-view-buffer-index@0.3.1':
    resolution: {integrity: sha512-8QGjtMG5cuWeCQ9CDYxpw/9QFnQTX6qg4KoVjc4GuLiPwfu21OHkZ5huFfIPmF7HKYhQAjyPzK/ONvJaAAQ2sw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-reinterpret-boolean@0.0.3':
    resolution: {integrity: sha512-co8rBbg9FYbz4X2ZGMMlt/+MpC4gq/JhxaSYMby2n92hvK57Ru62L35Kq1nngBHFb6hshhCRbnFXMyVzL6OYwQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-reinterpret-complex128@0.2.3':
    resolution: {integrity: sha512-7y/Phr1B+d2GBnyv9a0DQBwsZIvDstLXNuEfQ+Y9NOzl0NG7pQvzlTkm6MTtxIbsYoQO44GTpIHEK8ag/cpa/A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-reinterpret-complex64@0.2.2':
    resolution: {integrity: sha512-BgbLBqLqoc0GfdyHPI2xYuTOqQkAB2ivBw7rN35ev0J2GN0X9rnUtRKvl5V2H3WFqsvujieS6HwGZ+fmF2Tocg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-reinterpret-complex@0.1.3':
    resolution: {integrity: sha512-3mG3Uqyvvr1NXQ/EAg3Yy5V5VAWLBuZ4K3/cbaxXJTl4DL5r+Uh1Taus4pgy4j5Z2FVkK/4iqjpnRWx8sj0q6g==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/strided-base-stride2offset@0.1.1':
    resolution: {integrity: sha512-c5GkXFQOKEbfWM3f8db1AyDCWswazdgTKJrIj7DZZJSBUUECmg5avHPJy0juFHn1Sp3JfzQUx6ViQXqm6VoarQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-format-interpolate@0.2.4':
    resolution: {integrity: sha512-POG725+DPEmzEJbMFTFPdKM4vA5i+t7juNYs+H2cQz5JXiPV1+5+P3epnO+/DqHWzLhiMlsKDCZq03C3WcBkSA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-format-tokenize@0.2.4':
    resolution: {integrity: sha512-qYHSmqFv7vloLFvjBAbZCn5qtxj7M+Qru3VqBooJTxWMcUeZOEBZg18/PFgfUrZhji5MVWDXbRTAx5Bu5M5nQA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-lowercase@0.4.1':
    resolution: {integrity: sha512-3NcDy2j6HtvKrC2GRCt5mKiYaWWHLLSQRSbuu28WEzA98/2izmiHYkR0i9IeEd4Tqrxqof/FXP4gWj1f14RXTQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-base-replace@0.2.3':
    resolution: {integrity: sha512-FJdh2GzIkgMlr0v/ZZKD5cWRs+SMOhBTWxAexmWoYFL3WL1YMDgwI5hRtYh/ySyOy94MjJmYwRMpIVdxeclrAw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-format@0.2.3':
    resolution: {integrity: sha512-uE0LHUUnWKfxFeipyfb9yWbs+iczz6dHaolSGC1WBzMVyeHqx8xvq+yP3f2POYWgEcknmxNgU21WSqToSNrxdA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/string-replace@0.2.3':
    resolution: {integrity: sha512-CXJhl/L2TfRrkVUNVp8OfNsKeuUzOZXzJLUDoopHtQalbWBww1fDSDj1fwGpzgZV4IODs8LCsiIxLBnLRP6emg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-ctor@0.2.3':
    resolution: {integrity: sha512-wnuFrxnmhg2p6QQP0B/j97LD5ys2d1bHuwVvh9yuUSCLoX/GankaVyGSufk2ROlsxrcm2HPhSDB/ILBHeUmamA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-has-instance@0.1.1':
    resolution: {integrity: sha512-+CtWhgKOe0j1mEl8mJ6tvbQ4svxNtJ2kCWl70Em6odauTIpvbAgofiwhKMRZeWtulfUhXG2Q/whJQ5x5KTKQ0Q==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-iterator@0.2.3':
    resolution: {integrity: sha512-HN609e5u8+O3VtiHbQeuGeKMgR1/bZ0E/qwObihTA5Yca5ATDJsTZOxY463JNU41x+6xlptO24l4OJE+t3IBAA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/symbol-to-primitive@0.1.2':
    resolution: {integrity: sha512-//r52ighL35HprZrK5Pdiz1L27l47X9o+0LOJ84mTk5eB89i9shVRjOpHauKyx/uy9VkDoxUkMY0PwPrAIp4aw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/types@0.4.3':
    resolution: {integrity: sha512-9GCqS2eni2VSwa5/CCniAJ4I1eWLtvior1z6hoPJp6VTNMgW9Lh4BiI84IO0xun/0qAclJ+mTGTiCTZxZLK13A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-constant-function@0.2.3':
    resolution: {integrity: sha512-mQ6606O8JKq4tgL508it1ro7hx+RK6j36URSjbRI7Dje72YYpdQJGnN6UJ183Im5TT0fN2s4oOCM6+SAGcQi2w==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-constructor-name@0.2.3':
    resolution: {integrity: sha512-/ApogDUIFxndcmnEeI6ctsqWt66c40g1T7R0nS9aOoYgnDOdmpUFSflzf++MDWksBycGsqgm1UD7IU54m4u7jg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-convert-path@0.2.3':
    resolution: {integrity: sha512-fmqJ6Qvce0HV7D+uYrram/+iAHB3u2gMys9zeh0uc/h411sB8Hw9X7i1w2cJevCpouMzqTnpzp75C+swkoQlKA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-nonenumerable-read-only-accessor@0.2.4':
    resolution: {integrity: sha512-ZxHDIuA6d1Wr10Nkav5ejS53LS0eAwXV9IijQLQ/vD/rCRMNnLYT1hC2a0ZpDRc+lHQ0xsyHQvmYQJy9GBFkpg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-nonenumerable-read-only-property@0.2.3':
    resolution: {integrity: sha512-W0rqnRsXgW3GjcwEcOMi0mI/CXn3TVqmFvcxItLUZPJNYmwrU6+t+9kGldhMw845DyOtv8uYASrnNoVE/VfiDw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-nonenumerable-read-write-accessor@0.2.3':
    resolution: {integrity: sha512-PVDDjg1tobb+rEx8tyboK9KNQLUPOjSb5ZzvVnXPCmWe5YzUGHOpt1ucJqn8Xqit9h2FsE9knp+K3+8yXRW7rA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-property@0.2.5':
    resolution: {integrity: sha512-WpbXc2uq8vtSqmWFzVrFifNj6HGoGHIZHolxX5GfRFbj4RNme1u/wtklmiOvcHE0s6SwPX764tuFXIgHBR5Vag==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-read-only-accessor@0.2.3':
    resolution: {integrity: sha512-ZsId5bc/pVXaXUqcb/VI1kkdbiDX2XiiLEMdR3BcxlES8hlOjqIAkX2EtxSIGczFjVQkOvrIJVpidVPVUeJ0lw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-read-only-property@0.2.3':
    resolution: {integrity: sha512-3sGMpmmSlErHup+Y6YwIgN075GW3t1FD8ARS+zHaU1U1IKEaiOVKMH49WfBGiSsVfV7sfieoZC5B//MrSWQjaA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-define-read-write-accessor@0.2.3':
    resolution: {integrity: sha512-diu35I6D37pB9sVpsTipglMPnVTLMjCnirDvBvcfsfw/bW7lOy4NrpXMueGCuJHvBb7a/c3H0jnzTZNEkSBlhg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-enumerable-properties@0.2.3':
    resolution: {integrity: sha512-zEsWDiGCP02+VGadYVPVBQNInSOSnSJXq1PBO5OvjUflvAgoN69UIltsZlTs+tF2WFmatlvR/b9zoFfcOXySbQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-escape-regexp-string@0.2.3':
    resolution: {integrity: sha512-ZQAq5HHF+C1fmK+RvqeMO0iIQf5kGl2Ofx9LYloURUPZD2zVMX+2hxDLFBTPAusqYxffQAjj3ap4LE/J0+YiRQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-function-name@0.2.3':
    resolution: {integrity: sha512-qgBzMs6Zd8ynJFXvQGeu/pi8k0TeKRBB90u72bJzA3WyrM9ECRerBWZrvNMkEEUUgrPJTFIVSTTNnpe4QEuRvw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-get-prototype-of@0.2.3':
    resolution: {integrity: sha512-unEoKhhAnV4AbQ87oPo1v+4xLjd00nQxJLSvl43PkdoBn/GKNv/B6SMnQWmM5b62esWTbxBu/uWCYoglbprxkA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-global@0.2.3':
    resolution: {integrity: sha512-e8gyuENhSeF8udH7vlZMDbNVQ/ZxZ4vWOcpB2iw06z1HSFZWc31Coh19ScfgagLfofo2GQYPJI3tJtZQYsUS6A==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-index-of@0.2.3':
    resolution: {integrity: sha512-R5lBztlvTWiH0CFFSYsSDGDexQH5y9UVIAHNevp/uS3jE0+nMHREWEkIwCHxkAsYlbi1Dlbyq8+vapswxgBSNw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-inherit@0.2.3':
    resolution: {integrity: sha512-UWsiWIH5kgWuwaYoD2tNlnacRMZhAe9n5XV4+CrJyfpXVqFR0sW9cwASm6qLXDMHZcI1/Bue/2XygHIqoh2Ijw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-keys@0.2.3':
    resolution: {integrity: sha512-pH7orA2LGYVQ/uTDtNFPocdpF8AfiZIcJpGR1178OhoaMv7lXa4avVHCNY5TT+GHZebJxIWJum1zmi8onYuVwQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-library-manifest@0.2.4':
    resolution: {integrity: sha512-sNzEclCbpRRa35DBv8ZOcOjCesBLczkOFX8o7mMrG9VWhyZuJUCBtgSPmzGIIBLAsVEYJuguEk4iYoMqFnCwnw==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-native-class@0.2.3':
    resolution: {integrity: sha512-UGXCPhgmOjwMpEQ5fFiifcqrhUnP8ICyWzEkHphUrh2/0pHyK0zilZvcODfROgzoy6L9ivUUuR6NjrAI+j14hA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-noop@0.2.3':
    resolution: {integrity: sha512-kZQWwUwq+RwmKBZZD+6dnRwhjfut5fBgbEappugvVjFGp12wDKXCj6D6Y/xTmBdKFRumO8/gzkj9n6DKNDchpA==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-property-symbols@0.2.3':
    resolution: {integrity: sha512-wmksFeZDtDSVE1UhJ58M8foNuwZgFqDhLtL6dFQIqS2OSDoCEsf7zY8B6+PMPnzeHU5dbTve0yObdaLuUzhgww==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-try-require@0.2.3':
    resolution: {integrity: sha512-tt8WTNQBENDpsdzoH6Pv8wOWtsL9lyGjJVznYUTJ9Orc07apB6pPFflBOCKZViImGNW7/JkJw1gSD7Wp5PilDg==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@stdlib/utils-type-of@0.2.3':
    resolution: {integrity: sha512-2KmDUfqIv0g4lrWtnyR5xw82NvdsEwUHON43JAe55XRlLWnk1V1troiyJiM9fccENtl524kVRBnD7RMohmUyyQ==}
    engines: {node: '>=0.10.0', npm: '>2.7.0'}
    os: [aix, darwin, freebsd, linux, macos, openbsd, sunos, win32, windows]

  '@ts-morph/common@0.30.0':
    resolution: {integrity: sha512-Hs2ZnPep+xX/q0bVp8kM5pqUuZ6SxEXYN4eSet71lQmTS+ydtMt8/klZfsHC16oGCnErzqyAcrVLK42UmoOJHg==}

  '@turbo/darwin-64@2.11.20':
    resolution: {integrity: sha512-0Qutvme+11cxveYP7hIHxsxaEFaRL0QxcSypomWCXQne5dEXyn77X+K0pkoYRuIIsimW8ihX/WSYsox9ZSHWXw==}
    cpu: [x64]
    os: [darwin]

  '@turbo/darwin-arm64@2.11.20':
    resolution: {integrity: sha512-83FdLP0KwcfIUEB5SHFc+uqRrecaAy+8vRXtxZ6p3PaHyppAXX4qZP9POgmfVYr/askZxzAFVTWD+OpQbJRBOw==}
    cpu: [arm64]
    os: [darwin]

  '@turbo/linux-64@2.11.20':
    resolution: {integrity: sha512-QBCfuOx2+HKh0Hp2tlmhqAbmYjrPzHEswauqRHWQ1jYjyjO03JIUZYL6KbIs/ukZ5lE5r86WwCnXw3DiPdfloQ==}
    cpu: [x64]
    os: [android, linux]

  '@turbo/linux-arm64@2.11.20':
    resolution: {integrity: sha512-JxspFp3IMg/+bZgPg8jpCHJPQQjWxasn2/QYFxSpDFMm4AAdwTLLoMlKyeSyD+bKJXuA6USkD+FSISUjTq0Tvg==}
    cpu: [arm64]
    os: [android, linux]

  '@turbo/windows-64@2.11.20':
    resolution: {integrity: sha512-DjUeYnxEfnC/ksObI26RUoEcM4jrWiZPejz9iyzqGG4hCeq/+Y0GTVeaJ37WMSZcHpPZshouVjmAyMNKBqyQbw==}
    cpu: [x64]
    os: [win32]

  '@turbo/windows-arm64@2.11.20':
    resolution: {integrity: sha512-5PmIbfsy6pL6nNN/FhEE7VCPjEyiacjUmm6WSgh2EuMEwrrrsa3AFOH2UrxApW7cg3KdK3Met8i6h26L0bBMWg==}
    cpu: [arm64]
    os: [win32]

  '@types/chai@5.2.3':
    resolution: {integrity: sha512-Mw558oeA9fFbv65/y4mHtXDs9bPnFMZAL/jxdPFUpOHHIXX91mcgEHbS5Lahr+pwZFR8A7GQleRWeI6cGFC2UA==}

  '@types/deep-eql@4.0.2':
    resolution: {integrity: sha512-c9h9dVVMigMPc4bwTvC5dxqtqJZwQPePsWjPlpSOnojbor6pGqdk541lfA7AqFQr5pB1BRdq0juY9db81BwyFw==}

  '@types/estree@1.0.11':
    resolution: {integrity: sha512-YBdNe5JcjYR0sPhJW1QIeRCmI11YhYvaRuGCs9+WCeTTb+Yhb2BE2XMe5/wAqF10FK5g3+q1PDhQABfT7aX0gg==}

  '@types/node@26.6.13':
    resolution: {integrity: sha512-l6qJyZuwPMJlW/5niZzhnH9UW83NRSWXuEz3XsYuIzFVxIHuH0jiAS3MYjqazAndNeIQ8dcynx1RR413UOgn8A==}

  '@typescript/typescript-aix-ppc64@7.1.2':
    resolution: {integrity: sha512-YsNgZa+GznqU44qLeZgixR7cwSCJO9WHuI0bf7CtPV8Z1knfzy5kIU/I+P5b4BLtNNLyz6OAbDHLzCFN+jJLpg==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [aix]

  '@typescript/typescript-android-arm64@7.1.2':
    resolution: {integrity: sha512-n2PyVOnlJtU4vqVxi2U3DknIcKjuGwGgXBiOjo3UOmF2isK3a14iZGTeNBjUZSGcmaU2t8OBuEXOtq3oPv5Iqw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [android]

  '@typescript/typescript-darwin-arm64@7.1.2':
    resolution: {integrity: sha512-ROVgh8dtipoZEPF/9iT0KXjmSYYqEvJkE0lZ04hCOXuJM7aaZk/cqorkjTTxTg5flNNmgTkinIMKLso7xsqQAA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [darwin]

  '@typescript/typescript-darwin-x64@7.1.2':
    resolution: {integrity: sha512-M6lYqP/RRk/R7qhC1/1w529Ta9j+xPmPC07VVqJffPRDcSeV6gapFu3z6kpjv8pt5D3ukjjonG7OZ+6laa4A9Q==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [darwin]

  '@typescript/typescript-freebsd-arm64@7.1.2':
    resolution: {integrity: sha512-HwXqnoIqGZw5Tqkg6rErOfs2LSsvQDJ1+QwoPVVVlS5UI9mUIc0/h+yAO6guvSn4gg9RqfcvxP2kcIIV4CxGGw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [freebsd]

  '@typescript/typescript-freebsd-x64@7.1.2':
    resolution: {integrity: sha512-rrb0b6dPAgqvLCu6/dz7+urwmnikpWlbo7f75GjZTL1yZzM0KTiDH3o+2uKorWW0U2+EoUHnzDxMKKWOFXB/0A==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [freebsd]

  '@typescript/typescript-linux-arm64@7.1.2':
    resolution: {integrity: sha512-zq0kYEeJC23DfgGqh8muxOJEAhNxbWpsHpjz1iSex7sO7mX5tGZsLPmIGQO7IkJPQYNLxSQRX4FHpvH094uT1w==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [linux]

  '@typescript/typescript-linux-arm@7.1.2':
    resolution: {integrity: sha512-FyanH4+/SarhqHEKDgTEObfKxoIWAlyMCwU37gAoZY9S3Fz6IOttqXQzL4QWac2hGZglbLw8RWyNiDcU9gGO0Q==}
    engines: {node: '>=16.20.0'}
    cpu: [arm]
    os: [linux]

  '@typescript/typescript-linux-loong64@7.1.2':
    resolution: {integrity: sha512-0KSGwfqibTsLMvWZ7Y7jqZNeGYLpi8ckcbW9Ucm9/nuyIrbo305TcQcpDw0Cr+Mq5+LNnCLyYBjAsqtOb9q13w==}
    engines: {node: '>=16.20.0'}
    cpu: [loong64]
    os: [linux]

  '@typescript/typescript-linux-mips64el@7.1.2':
    resolution: {integrity: sha512-XOOBsphHfdsTli6N7YE7NjkEVimdEABnlM1uebgI7nkmPJfJNjWcx9+y90UnKL/vY6w84XriVtClZySTb4VUTQ==}
    engines: {node: '>=16.20.0'}
    cpu: [mips64el]
    os: [linux]

  '@typescript/typescript-linux-ppc64@7.1.2':
    resolution: {integrity: sha512-39qp4v0NxL4XMmTpFks6IMSgsDmJnXKXCF7X/QQav3saRdETDIqd2CVN+z3zr/h9xywlwSt3/d+Wf7lmcn3Yow==}
    engines: {node: '>=16.20.0'}
    cpu: [ppc64]
    os: [linux]

  '@typescript/typescript-linux-riscv64@7.1.2':
    resolution: {integrity: sha512-DLoZiLLG20x0PijSJ6dNzxrrzyTNRSzxg5tJQitP1kUp7noNuaZgVR2LGBnv0/wZQzvTNJZZ1JY5Accsu5GLXQ==}
    engines: {node: '>=16.20.0'}
    cpu: [riscv64]
    os: [linux]

  '@typescript/typescript-linux-s390x@7.1.2':
    resolution: {integrity: sha512-QM2qw0r6ipAknjGP+MAudLz8A6AWOy+Omy0MI7sFGRfP4XqcHOStZLS4IQa24wyfB6IilEo0jBnEcBpmIcRwyQ==}
    engines: {node: '>=16.20.0'}
    cpu: [s390x]
    os: [linux]

  '@typescript/typescript-linux-x64@7.1.2':
    resolution: {integrity: sha512-LSv/JtN5OWFCbptROBUlqgGaYF1f7oF8jDCvrZiGIUQJZZEfCWI6QPVzV3L/o8at0PavPSzrjVhfUPdpJvg0cg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [linux]

  '@typescript/typescript-netbsd-arm64@7.1.2':
    resolution: {integrity: sha512-SIdelBM3Ez7gnKRKX7E+G3amRZxOfFOXNBG1+ctQ2o1WwXu1xv9vFUJZMNtEphmAA+X/kn1qMICra3Ere6xnBw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [netbsd]

  '@typescript/typescript-netbsd-x64@7.1.2':
    resolution: {integrity: sha512-2ARc0RcV2C4ZMk5IGY2F7CwxQG109haDqKhW/ipjcqwcpirBA6Hsco80Fd1BEmEsEZZxRCNRsOTYDmry4hmvjg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [netbsd]

  '@typescript/typescript-openbsd-arm64@7.1.2':
    resolution: {integrity: sha512-7jGJg4ONS55EDZ1XM9NjAh8KMzs12d8Z5D9fNmXZCENUV9w9DsbTi6+tuJkZz+duv/2qwG4DN/uAjl/Hjld/mw==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [openbsd]

  '@typescript/typescript-openbsd-x64@7.1.2':
    resolution: {integrity: sha512-9eVxgWWbFYKitj1QdWooGuGtkRi9/G0voRkavzDSofnCeKk66fGTRnpl77JoeQvrQURQu2NdbE6W+1giO6Mpnw==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [openbsd]

  '@typescript/typescript-sunos-x64@7.1.2':
    resolution: {integrity: sha512-o38jupUDH8Q+JE1i8CKZU4Qo54LTmpwXec0zajQ9L/hxSR/C/9NRYWa1oTM5KOBIAiPKThx5zCWNs0UNEfIeLg==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [sunos]

  '@typescript/typescript-win32-arm64@7.1.2':
    resolution: {integrity: sha512-rX04yghyJ/j+MHeTZ4tF+UEGxJd5ou3vN8/MhEP1HyiGwxDx+di6AWv7jfQppBW5L31d9eIraIgkI64SDwYiFA==}
    engines: {node: '>=16.20.0'}
    cpu: [arm64]
    os: [win32]

  '@typescript/typescript-win32-x64@7.1.2':
    resolution: {integrity: sha512-SNVdGaIOq1Ju3DwgbFp6ZgO3mLjR2Glav8VZkTVcfl3yrVVnU5XXKHLHzSNuuQzh/eB72A/+ekqeJ3vr8ofvgQ==}
    engines: {node: '>=16.20.0'}
    cpu: [x64]
    os: [win32]

  '@vitest/mocker@5.1.2':
    resolution: {integrity: sha512-UGc97wUIy0Ji2+9GxzHEJiOhiwkaukgE7VYcUNnjpX3sWnwQ8XogmNXX4WyOukxYgKb8Nh2XFa7KId0ZjpmVhQ==}
    peerDependencies:
      msw: ^2.4.9 || ^3.0.0
      vite: ^6.0.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      msw:
        optional: true
      vite:
        optional: true

  '@vitest/spy@5.1.2':
    resolution: {integrity: sha512-PQl0/3+p9GaY71+MHywN6oyHfLhVDD5kcbm7oNRldA2F0ExMU3S8RQdnpteJ9gFAdK5P6KCgE6LqCpUgy57KzA==}

  '@yuku-toolchain/darwin-arm64@0.30.2':
    resolution: {integrity: sha512-OiAT1wBr+OE73Z4Q95CysZUwMhKPxhdJ5HpdmsUSjtbttTxgjebQb7KJFp6o4Zw0tkSDXkKLjnu8PajmG5aUdg==}
    cpu: [arm64]
    os: [darwin]

  '@yuku-toolchain/darwin-x64@0.30.2':
    resolution: {integrity: sha512-9rYAZjbKd0gPAI8nlEme03kKRfj7FcyeZVSpiEhFFipJlYD1vXekeHXvctzhTpAw9Hxz5WshKZrW9e/cwTEmNA==}
    cpu: [x64]
    os: [darwin]

  '@yuku-toolchain/linux-arm64@0.30.2':
    resolution: {integrity: sha512-/IfXZZCM1Uu9+tjMpba1NUqYsOCXg+4C2L5P8ZurcXK5tsIfsVaHhK9dXStc89GFOHVzNjGuLG1so84kwdp7Mw==}
    cpu: [arm64]
    os: [linux]

  '@yuku-toolchain/linux-x64@0.30.2':
    resolution: {integrity: sha512-eBetIcKNwdauAAmTSX7NBvwip1xNHWRmtRUMZLJENYdtN/fTO9rjzcBj32gvgmRGN+H4U9CexafALqsIgLlznw==}
    cpu: [x64]
    os: [linux]

  '@yuku-toolchain/win32-arm64@0.30.2':
    resolution: {integrity: sha512-eGg+ziV9CeHBKuXjfyMQcS6lmvbPiLMXuJ3u6qzqdgMchPWrIlnVFb4N7AZF5LiFLyO651SgL4yrbJ+jXzR+NQ==}
    cpu: [arm64]
    os: [win32]

  '@yuku-toolchain/win32-x64@0.30.2':
    resolution: {integrity: sha512-VFgy7LafoNyz55BG+7CK0fHTaplhimu4my0GZOKmHFO6p/J0t4KXPwh2dxUKgKsobzrUTANxzGCzyXLYyXjw7A==}
    cpu: [x64]
    os: [win32]

  ansi-escapes@7.3.0:
    resolution: {integrity: sha512-BvU8nYgGQBxcmMuEeUEmNTvrMVjJNSH7RgW24vXexN4Ven6qCvy4TntnvlnwnMLTVlcRQQdbRY8NKnaIoeWDNg==}
    engines: {node: '>=18'}

  ansi-regex@5.0.1:
    resolution: {integrity: sha512-quJQXlTSUGL2LH9SUXo8VwsY4soanhgo6LNSm84E1LBcE8s3O0wpdiRzyR9z/ZZJMlMWv37qOOb9pdJlMUEKFQ==}
    engines: {node: '>=8'}

  ansi-regex@6.6.0:
    resolution: {integrity: sha512-XZ5apbzreCbXSKwPjJstu8R0zOi247w3XYwWxtwBXgpZrCyc1Ka7p9/xY0A9/diMewmHbEKz+FIraWaEWjlN5g==}
    engines: {node: '>=12'}

  ansi-styles@4.3.0:
    resolution: {integrity: sha512-zbB9rCJAT1rbjiVDb2hqKFHNYLxgtk8NURxZ3IZwD3F6NtxbXZQCnnSi1Lkx+IDohdPlFp222wVALIheZJQSEg==}
    engines: {node: '>=8'}

  ansi-styles@6.2.3:
    resolution: {integrity: sha512-4Dj6M28JB+oAH8kFkTLUo+a2jwOFkuqb3yucU0CANcRRUbxS0cP0nZYCGjcc3BNXwRIsUVmDGgzawme7zvJHvg==}
    engines: {node: '>=12'}

  any-promise@1.3.0:
    resolution: {integrity: sha512-7UvmKalWRt1wgjL1RrGxoSJW/0QZFIegpeGvZG9kjp8vrRu55XTHbwnqq2GpXm9uLbcuhxm3IqX9OB4MZR1b2A==}

  assertion-error@2.0.1:
    resolution: {integrity: sha512-Izi8RQcffqCeNVgFigKli1ssklIbpHnCYc6AknXGYoB6grJqyeby7jv12JUQgmTAnIDnbck1uxksT4dzN3PWBA==}
    engines: {node: '>=12'}

  balanced-match@4.0.4:
    resolution: {integrity: sha512-BLrgEcRTwX2o6gGxGOCNyMvGSp35YofuYzw9h1IMTRmKqttAZZVU67bdb9Pr2vUHA8+j3i2tJfjO6C6+4myGTA==}
    engines: {node: 18 || 20 || >=22}

  brace-expansion@5.1.6:
    resolution: {integrity: sha512-5lEFQ+l0ycwynRkc7f9Cny32Pe2tmBvE2G7qtlXR+bFo270j9N0v5pUDuJQDzbzFPwVjEEijs70FMeAnv4bsSw==}
    engines: {node: 20 || >=22}

  cac@7.1.1:
    resolution: {integrity: sha512-8zc+h51HxpodKsA7L4PpBNd+9qlrfuUcyUDE5a793BJfN4NZgwk7v9NmrY3ptZ+Sk0+ToigxSzkb47AsEgyizw==}
    engines: {node: '>=20.19.0'}

  chai@6.3.0:
    resolution: {integrity: sha512-XWAtwJ6OHO+tj0EKCs0Y2UamnyOxseZWltU4x2U2wh8g4AigdjwvtUjvLP2tqkA/avxHEtzxNaqGq/YGNwckKg==}
    engines: {node: '>=18'}

  chalk@4.1.2:
    resolution: {integrity: sha512-oKnbhFyRIXpUuez8iBMmyEa4nbj4IOQyuhc/wy9kY7/WVPcwIO9VA668Pu8RkO7+0G76SLROeyw9CpQ061i4mA==}
    engines: {node: '>=10'}

  chalk@5.6.2:
    resolution: {integrity: sha512-7NzBL0rN6fMUW+f7A6Io4h40qQlG+xGmtMxfbnH/K7TAtt8JQWVQK+6g0UXKMeVJoyV5EkkNsErQ8pVD3bLHbA==}
    engines: {node: ^12.17.0 || ^14.13 || >=16.0.0}

  char-regex@1.0.2:
    resolution: {integrity: sha512-kWWXztvZ5SBQV+eRgKFeh8q5sLuZY2+8WUIzlxWVTg+oGwY14qylx1KbKzHd8P6ZYkAg0xyIDU9JMHhyJMZ1jw==}
    engines: {node: '>=10'}

  chromium-bidi@157.0.8090-0:
    resolution: {integrity: sha512-KJw7IQgqXwxpJgJlEIPg5mr2ZoqA+jkTRtc5EABI7sUJ3bu3cpI7NuEBoj4Gn1AsF78CaT9So5WQWspK3/wYag==}
    engines: {node: '>=20.19.0 <22.0.0 || >=22.12.0'}
    peerDependencies:
      devtools-protocol: '*'

  cjs-module-lexer@1.4.3:
    resolution: {integrity: sha512-9z8TZaGM1pfswYeXrUpzPrkx8UnWYdhJclsiYMm6x/w5+nN+8Tf/LnAgfLGQCm59qAOxU8WwHEq2vNwF6i4j+Q==}

  cli-highlight@2.1.11:
    resolution: {integrity: sha512-9KDcoEVwyUXrjcJNvHD0NFc/hiwe/WPVYIleQh2O1N2Zro5gWJZ/K+3DGn8w8P/F6FxOgzyC5bxDyHIgCSPhGg==}
    engines: {node: '>=8.0.0', npm: '>=5.0.0'}
    hasBin: true

  cli-table3@0.6.5:
    resolution: {integrity: sha512-+W/5efTR7y5HRD7gACw9yQjqMVvEMLBHmboM/kPWam+H+Hmyrgjh6YncVKK122YZkXrLudzTuAukUw9FnMf7IQ==}
    engines: {node: 10.* || >= 12.*}

  cliui@7.0.4:
    resolution: {integrity: sha512-OcRE68cOsVMXp1Yvonl/fzkQOyjLSu/8bhPDfQt0e0/Eb283TKP20Fs2MqoPsr9SwA595rRCA+QMzYc9nBP+JQ==}

  cliui@9.0.1:
    resolution: {integrity: sha512-k7ndgKhwoQveBL+/1tqGJYNz097I7WOvwbmmU2AR5+magtbjPWQTS1C5vzGkBC8Ym8UWRzfKUzUUqFLypY4Q+w==}
    engines: {node: '>=20'}

  code-block-writer@13.1.2:
    resolution: {integrity: sha512-MzJYDxyNahgyCNVnDBFH06GxPbnJmrsWa9JZLbN1RoVQmKGBTxTwIvutiLq3m+4astw0iVxUlPKU2D9A0Cc3FA==}

  color-convert@2.0.1:
    resolution: {integrity: sha512-RRECPsj7iu/xb5oKYcsFHSppFNnsj/52OVTRKb4zP5onXwVF3zVmmToNcOfGC+CRDpfK/U584fMg38ZHCaElKQ==}
    engines: {node: '>=7.0.0'}

  color-name@1.1.4:
    resolution: {integrity: sha512-dOy+3AuW3a2wNbZHIuMZpTcgjGuLU/uBL/ubcZF9OXbDo8ff4O8yVp5Bf0efS8uEoYo5q4Fx7dY9OgQGXgAsQA==}

  commander@10.0.1:
    resolution: {integrity: sha512-y4Mg2tXshplEbSGzx7amzPwKKOCGuoSRP/CjEdwwk0FOGlUbq6lKuoyDZTNZkmxHdJtp54hdfY/JUrdL7Xfdug==}
    engines: {node: '>=14'}

  complex.js@2.4.2:
    resolution: {integrity: sha512-qtx7HRhPGSCBtGiST4/WGHuW+zeaND/6Ld+db6PbrulIB1i2Ev/2UPiqcmpQNPSyfBKraC0EOvOKCB5dGZKt3g==}

  cross-env@10.1.0:
    resolution: {integrity: sha512-GsYosgnACZTADcmEyJctkJIoqAhHjttw7RsFrVoJNXbsWWqaq6Ym+7kZjq6mS45O0jij6vtiReppKQEtqWy6Dw==}
    engines: {node: '>=20'}
    hasBin: true

  cross-spawn@7.1.2:
    resolution: {integrity: sha512-8BPK2r+sKWC8sDinRwLwrFMq2lXTBBwzYYEB9LiCznfMurOi4FOvQflq3XOLGG+HPdMSVpe+k/s96+AtDEOgPg==}
    engines: {node: '>= 8'}

  debug@2.6.9:
    resolution: {integrity: sha512-bC7ElrdJaJnPbAP+1EotYvqZsb3ecl5wi6Bfi6BJTUcNowp6cvspg0jXznRTKDjm/E7AdgFBVeAPVMNcKGsHMA==}
    peerDependencies:
      supports-color: '*'
    peerDependenciesMeta:
      supports-color:
        optional: true

  decimal.js@10.6.0:
    resolution: {integrity: sha512-YpgQiITW3JXGntzdUmyUR1V812Hn8T1YVXhCu+wO3OpS4eU9l4YdD3qjyiKdV6mvV29zapkMeD390UVEf2lkUg==}

  defu@6.1.7:
    resolution: {integrity: sha512-7z22QmUWiQ/2d0KkdYmANbRUVABpZ9SNYyH5vx6PZ+nE5bcC0l7uFvEfHlyld/HcGBFTL536ClDt3DEcSlEJAQ==}

  detect-libc@2.1.2:
    resolution: {integrity: sha512-Btj2BOOO83o3WyH59e8MgXsxEQVcarkUOpEYrubB0urwnN10yQ364rsiByU11nZlqWYZm05i/of7io4mzihBtQ==}
    engines: {node: '>=8'}

  devtools-protocol@0.0.1756183:
    resolution: {integrity: sha512-ZRO5szxXXxeeNmZUfcbfsOan1hXrnluXbFxyYUDUeXrEGn1uUEgMueLfqzOPgWHHiMj0/j67OufnzNY366ccpQ==}

  emoji-regex@10.6.0:
    resolution: {integrity: sha512-toUI84YS5YmxW219erniWD0CIVOo46xGKColeNQRgOzDorgBi1v4D71/OFzgD9GO2UGKIv1C3Sp8DAn0+j5w7A==}

  emoji-regex@8.0.0:
    resolution: {integrity: sha512-MSjYzcWNOA0ewAHpz0MxpYFvwg6yjy1NG3xteoqz644VCo/RPgnr1/GGt+ic3iJTzQ8Eu3TdM14SawnVUmGE6A==}

  emojilib@2.4.0:
    resolution: {integrity: sha512-5U0rVMU5Y2n2+ykNLQqMoqklN9ICBT/KsvC1Gz6vqHbz2AXXGkG+Pm5rMWk/8Vjrr/mY9985Hi8DYzn1F09Nyw==}

  empathic@2.1.0:
    resolution: {integrity: sha512-AnfC1ATldl49/cvZdLPDjBfrRNwbDO05aibiOtzQu3qtlbJtomNLhF30HEtn/7iBz50dlMECqATo3fG0LrdEgw==}
    engines: {node: '>=14'}

  environment@1.1.0:
    resolution: {integrity: sha512-xUtoPkMggbz0MPyPiIWr1Kp4aeWJjDZ6SMvURhimjdZgsRuDplF5/s9hcgGhyXMhs+6vpnuoiZ2kFiu3FMnS8Q==}
    engines: {node: '>=18'}

  es-errors@1.3.0:
    resolution: {integrity: sha512-Zf5H2Kxt2xjTvbJvP2ZWLEICxA6j+hAmMzIlypy4xcBg1vKVnx89Wy0GbS+kf5cwCVFFzdCFh2XSCFNULS6csw==}
    engines: {node: '>= 0.4'}

  es-module-lexer@2.3.2:
    resolution: {integrity: sha512-poHGpORABojJJucnV9KbOavETW8lBVnphkW77ER5/BQ5Fz7oXSoCNek7IH3vR5nRjdsEz926ibFYX8KtLQmdyw==}

  esbuild@0.28.2:
    resolution: {integrity: sha512-HKVLS8dvII+xoKW9kmqxbRKrnWEXfJJr/FZhhJmiqIB0e053QNYFqOBouTMO/k5sID4MvCiUCvv8b9M4h32wIA==}
    engines: {node: '>=18'}
    hasBin: true

  escalade@3.2.0:
    resolution: {integrity: sha512-WUj2qlxaQtO4g6Pq5c29GTcWGDyd8itL8zTlipgECz3JesAiiOKotd8JU6otB3PACgG6xkJUyVhboMS+bje/jA==}
    engines: {node: '>=6'}

  escape-latex@1.2.0:
    resolution: {integrity: sha512-nV5aVWW1K0wEiUIEdZ4erkGGH8mDxGyxSeqPzRNtWP7ataw+/olFObw7hujFWlVjNsaDFw5VZ5NzVSIqRgfTiw==}

  estree-walker@3.0.3:
    resolution: {integrity: sha512-7RUKfXgSMMkzt6ZuXmqapOurLGPPfgj6l9uRZ7lRGolvk0y2yocc35LdcxKC5PQZdn2DMqioAQ2NoWcrTKmm6g==}

  expect-type@1.5.0:
    resolution: {integrity: sha512-GmhzB1GRLSX1h6PkvlSLZ5g9dSmoA45D/PVnMUSpRAq5v+SnU6ebUb5vZCSel+fzU8D6R2+LDpefqZCTDsvOmQ==}
    engines: {node: '>=12.0.0'}

  fast-check@5.0.1:
    resolution: {integrity: sha512-QhqzI5HwDBlYie0+RelgFvb/M8vadSaq23nAGsVU8KDYrVAog+2xMJ7OOLLhQEsCR4hjQ+UMSNMXaBBnKjZ7fA==}
    engines: {node: '>=22.12.0'}

  fdir@6.5.0:
    resolution: {integrity: sha512-tIbYtZbucOs0BRGqPJkshJUYdL+SDH7dVM8gjy+ERp3WAUjLEFJE+02kanyHtwjWOnwrKYBiwAmM0p4kLJAnXg==}
    engines: {node: '>=12.0.0'}
    peerDependencies:
      picomatch: ^3 || ^4
    peerDependenciesMeta:
      picomatch:
        optional: true

  fflate@0.8.4:
    resolution: {integrity: sha512-31zLjOeUJqsPvFbeH42HtJbWsD1yuoqmx8qkBr34rC7FbWbN8R8wdFydoXLcT2zM+LjOdXZxUQ6e7lcub5vuoQ==}

  fraction.js@5.2.1:
    resolution: {integrity: sha512-Ah6t/7YCYjrPUFUFsOsRLMXAdnYM+aQwmojD2Ayb/Ezr82SwES0vuyQ8qZ3QO8n9j7W14VJuVZZet8U3bhSdQQ==}
    engines: {node: '>= 12'}

  fsevents@2.3.3:
    resolution: {integrity: sha512-5xoDfX+fL7faATnagmWPpbFtwh/R77WmMMqqHGS65C3vvB0YHrgF+B1YmZ3441tMj5n63k0212XNoJwzlhffQw==}
    engines: {node: ^8.16.0 || ^10.6.0 || >=11.0.0}
    os: [darwin]

  function-bind@1.1.2:
    resolution: {integrity: sha512-7XHNxH7qX9xG5mIwxkhumTox/MIRNcOgDrxWsMt2pAr23WHp6MrRlN7FBSFpCpr+oVO0F744iUgR82nJMfG2SA==}

  get-caller-file@2.0.5:
    resolution: {integrity: sha512-DyFP3BM/3YHTQOCUL/w0OZHR0lpKeGrxotcHWcqNEdnltqFwXVfhEBQ94eIo34AfQpo0rGki4cyIiftY06h2Fg==}
    engines: {node: 6.* || 8.* || >= 10.*}

  get-east-asian-width@1.7.0:
    resolution: {integrity: sha512-XjH1AECxf0giL2V1aU8vKyRR2ppRUb5c0EvT7zuJTokQ74bNo52zOtghqdWIqrhUD79fo3x0WfKZdOqxF6LG1Q==}
    engines: {node: '>=18'}

  get-tsconfig@5.0.0-beta.7:
    resolution: {integrity: sha512-GJFyXMzBJ0PsoY25fwFlo/M8emO5n0w5U6GO3bCFD/5mwuxxOwptAacGM4seBPEe3A7pATofYDbdjB/xNtXTFw==}
    engines: {node: '>=20.20.0'}

  handlebars@4.7.10:
    resolution: {integrity: sha512-P5VJMVM7qgBn6vjXMw8WG9uVI+ncf2pi72j4de4yz5ZULLj2RGqLYaKOYGsgyrViQ0tePOVlN1tDCCXXtFqXKg==}
    engines: {node: '>=0.4.7'}
    hasBin: true

  has-flag@4.0.0:
    resolution: {integrity: sha512-EykJT/Q1KjTWctppgIAgfSO0tKVuZUjhgMr17kqTumMl6Afv3EISleU7qZUzoXDFTAHTDC4NOoG/ZxU3EvlMPQ==}
    engines: {node: '>=8'}

  hasown@2.0.4:
    resolution: {integrity: sha512-T2UbfbBEF32wiepXIsMlTW9+dDYC6wMh/t/vYA4tuOMKqWz/n3vr1NFSxQiyP+zk2mXsoMA/i/7qV6LKut1t1A==}
    engines: {node: '>= 0.4'}

  highlight.js@10.7.3:
    resolution: {integrity: sha512-tzcUFauisWKNHaRkN4Wjl/ZA07gENAjFl3J/c480dprkGTg5EQstgaNFqBfUqCq54kZRIEcreTsAgF/m2quD7A==}

  hookable@6.1.2:
    resolution: {integrity: sha512-+abwxtiEA52GCVIsQqut3S/uKTbUwYIp4Pe/vv+6py5XiXBCqMZHg6pA6Y5qhgLSEys0/cYuPbO0z1QFj5ZCmg==}

  import-without-cache@0.4.1:
    resolution: {integrity: sha512-vXoV9PjKHEednCUu01e98TkImxy67e3BJXbTIOmIq4Hyzw3IAwYRcuPkfeTzJzwyyts4kjuA73x+pWJLc4f86A==}
    engines: {node: ^22.18.0 || >=24.0.0}

  iota-array@1.0.0:
    resolution: {integrity: sha512-pZ2xT+LOHckCatGQ3DcG/a+QuEqvoxqkiL7tvE8nn3uuu+f6i1TtpB5/FtWFbxUuVr5PZCx8KskuGatbJDXOWA==}

  is-any-array@3.0.0:
    resolution: {integrity: sha512-o4h+tylWykC4BD1vaejp6gDxoM13bwW8FGuNs4yIKpj8xbBJcRxJx8vZpq0dCr7ZDEfeKjmsi/euolKhX6f/ww==}

  is-buffer@1.1.6:
    resolution: {integrity: sha512-NcdALwpXkTm5Zvvbk7owOUSvVvBKDgKP5/ewfXEznmQFfs4ZRmanOeKBTjRVjka3QFoN6XJ+9F3USqfHqTaU5w==}

  is-core-module@2.19.0:
    resolution: {integrity: sha512-9RFA8t3DI4yJRmG7MC+rbUmT7pRwW+YdIUdHqSmXgsjNdFNRqqWmlZm8iVxqL6SvuGXFK+MUhGZVPa68KUbZHw==}
    engines: {node: '>= 0.4'}

  is-fullwidth-code-point@3.0.0:
    resolution: {integrity: sha512-zymm5+u+sCsSWyD9qNaejV3DFvhCKclKdizYaJUuHA83RLjb7nSuGnddCHGv0hk+KY7BMAlsWeK4Ueg6EV6XQg==}
    engines: {node: '>=8'}

  isexe@2.0.0:
    resolution: {integrity: sha512-RHxMLp9lnKHGHRng9QFhRCMbYAcVpn69smSGcq3f36xjgVVWThj4qqLbTLlq7Ssj8B+fIQ1EuCEGI2lKsyQeIw==}

  javascript-natural-sort@0.7.1:
    resolution: {integrity: sha512-nO6jcEfZWQXDhOiBtG2KvKyEptz7RVbpGP4vTD2hLBdmNQSsCiicO2Ioinv6UI4y9ukqnBpy+XZ9H6uLNgJTlw==}

  lightningcss-android-arm64@1.33.0:
    resolution: {integrity: sha512-gEpRTalKdosp4Bb8qWtc2iOgE5SeIHlpS1up9bFq2wAyYhl1UdTObYiHe98zEM9SQvSoqQZ1IQD0JNpg3Ml5pg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [android]

  lightningcss-darwin-arm64@1.33.0:
    resolution: {integrity: sha512-Sciaz8eenNTKn9b3t7+xr0ipTp9YxKQY4npwQ3mrRuL0BAVHBLyZxofhaKBAVtzmtRZ/zTyo0/to4B1uWG/Djg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [darwin]

  lightningcss-darwin-x64@1.33.0:
    resolution: {integrity: sha512-Z5UPAxzrjlWNNyGy6i65cJzzvgJ5D3T6wMvs+gWpY9d7qRhANrxqAp6LhxIgZhWEw18RfJTGcRxjuLIBr+m8XQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [darwin]

  lightningcss-freebsd-x64@1.33.0:
    resolution: {integrity: sha512-QQM/Ti/hQajJwCY+RiWuCZ9sdtI/XQk7nDK5vC8kkdwixezOlDgvDx7+RT+QjK6FcFT4MpsuoBnHIo/O3StRRg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [freebsd]

  lightningcss-linux-arm-gnueabihf@1.33.0:
    resolution: {integrity: sha512-N7FVBe6iS24MlM6R/4RBTxGhQheZGs7tiQ9U32UtF75NzP5Q7xWPRqLBCKxlRQRk3rY1jCIPLzx7WzOhuUIRLQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm]
    os: [linux]

  lightningcss-linux-arm64-gnu@1.33.0:
    resolution: {integrity: sha512-j2v/itmy4HlNxlc6voKXYgBqNi0Ng2LShg4z7GufpEgs05P+2suBVyi9I6YHq5uoVFx9ETin3eCEhLVyXGQnKg==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-arm64-musl@1.33.0:
    resolution: {integrity: sha512-yiO5ROMuYQgXbC60yjZU5CYSFZGKXL0HFATXt9mHJn1+zW55oCtMI9NfcVhYLMFDL7gV7oBPon/EmMMGg2OvtQ==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [linux]
    libc: [musl]

  lightningcss-linux-x64-gnu@1.33.0:
    resolution: {integrity: sha512-ar+Ju7LmcN0Jo4FpL4hpFybwNG9/3A/Br5KW2n2jyODg3MEZXaDYADdemoNS+BDNfMgKvylJLj4S5tyRActuAg==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [glibc]

  lightningcss-linux-x64-musl@1.33.0:
    resolution: {integrity: sha512-RYiYbkokw0trfKqqzfF55lginwEPrD3OJDfTuJzFs1MK6iFnDenaz1fqLLtX4ITG3OktJQXOeTaw1awrBAlZPw==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [linux]
    libc: [musl]

  lightningcss-win32-arm64-msvc@1.33.0:
    resolution: {integrity: sha512-1K+MPfLSFVpphzpdbfkhlWk6wBrTObBzS2T6db10PNOZgR9GoVsAWzwNyuhUYYbTp23j+4RrncfujZ4uAzXvwA==}
    engines: {node: '>= 12.0.0'}
    cpu: [arm64]
    os: [win32]

  lightningcss-win32-x64-msvc@1.33.0:
    resolution: {integrity: sha512-OlEICDx/Xl0FqSp4bry8zFnCvGpig3Gl4gCquvYwHuqJKEC1+n9NgDniFvqHGmMv1ZkqDJrDqKKSykTDX+ehuA==}
    engines: {node: '>= 12.0.0'}
    cpu: [x64]
    os: [win32]

  lightningcss@1.33.0:
    resolution: {integrity: sha512-WkUDrojuJs0xkgGf2udWxa3yGBRxPtxUkB79i6aCZLRgc7PM8fZe9TosfPDcvEpQZbuFASnHYmRLBLUbmLOIIA==}
    engines: {node: '>= 12.0.0'}

  lru-cache@11.6.12:
    resolution: {integrity: sha512-PiUC81tV7TwirRvX2PBnfYhPUPx1W8avduNrjJbDONu7dRjd7D5/834l/+D1iPy04hQ0ZgL5LP/vI/ZE+dBWLg==}
    engines: {node: 20 || >=22}

  lzma1@0.3.0:
    resolution: {integrity: sha512-ETg5CT6Ojybzjx2YG48NuPcN7kGzhLO6FfKbkvUwt0bxIEOq+wXykCZBoNBrkGq66zwJT1ZdUI71F0wC6pP9TQ==}
    engines: {bun: '>=1.0.0', node: '>=18.0.0'}

  magic-string@1.5.4:
    resolution: {integrity: sha512-h3hh94s2g376Fvz58EmyQopu6y+lwzlFt16iMSfhm8WY9NMCxbBszS/n6vrFU8HwZZOc+INayL+kqTi6wcOtPw==}

  marked-terminal@7.3.1:
    resolution: {integrity: sha512-B1eKs5mRiacjHHMlex1zn0zkVomz2/KWjD/dyA8WRQTXk2d15OzVjiK/iuPfvDFB27Gvr8p/u6MYgU0NY/O45w==}
    engines: {node: '>=16.0.0'}
    peerDependencies:
      marked: '>=1 <19'

  marked@9.1.6:
    resolution: {integrity: sha512-jcByLnIFkd5gSXZmjNvS1TlmRhCXZjIzHYlaGkPlLIekG55JDR2Z4va9tZwCiP+/RDERiNhMOFu01xd6O5ct1Q==}
    engines: {node: '>= 16'}
    hasBin: true

  mathjs@15.3.0:
    resolution: {integrity: sha512-btNnlM9hAaxg02qO6om/PxVHLHmI9r3xGoORaUQmMIxJ6JbmG54UFnZYh//ThofM/pHvbqDA+f5LaA6QSNO1hg==}
    engines: {node: '>= 18'}
    hasBin: true

  minimatch@11.0.37:
    resolution: {integrity: sha512-nwRtLHRcR0ScdsMWl1jXEBzZ1jW0gHW8zbL4xVmlGSH0UljpUsv87UvTaEZKhv7MMdhF7+dT218BajkvmFDkZg==}
    engines: {node: 20 || >=22}

  minimist@1.2.8:
    resolution: {integrity: sha512-2yyAR8qBkN3YuheJanUpWC5U3bb5osDywNB8RzDVlDwDHbocAJveqqj1u8+SVD7jkWT4yvsHCpWqqWqAxb0zCA==}

  mitt@3.0.1:
    resolution: {integrity: sha512-vKivATfr97l2/QBCYAkXYDbrIWPM2IIKEl7YPhjCvKlG3kE2gm+uBo6nEXK3M5/Ffh/FLpKExzOQ3JJoJGFKBw==}

  ml-array-max@2.0.0:
    resolution: {integrity: sha512-QQZ4kENwpWmyNb98UXRDFXrmtIXuXtt1+bSbda/2KA85+F+rrJP8hZk6QOkCQXM2Th9mUDYdq/PNByPdT9ID4A==}

  ml-array-min@2.0.0:
    resolution: {integrity: sha512-GRj6Ky6sW9vGL6yIjgsHmXZ9YgrdmcQ8nCxPqEGeKc6dkfYg1XDYxGFxADUjNuZyoCd5PUscWAS4N+cFaX6hFg==}

  ml-array-rescale@2.0.0:
    resolution: {integrity: sha512-2GGtKfSno94/kIloWGvpp/U5Q5vLvLrza+SAaGsLeo6Xj4mEbA6Gqx+oTfZFkxnd1grT2X007HfJNs3T5BsiVg==}

  ml-matrix@6.15.1:
    resolution: {integrity: sha512-DUVxsB+hsXhha9FTp6kQiy6UopxW9F7IXsbWhYVTHRfKdb0UimLYUDYqLQ1WwGPERnp8T5Usbwb47xxkAzSfOg==}

  modern-tar@0.8.7:
    resolution: {integrity: sha512-q17gyzLiCw2wf/Rcl5c3EA5ynB2hOHb5+qMpbaILOQBaTiBx9bumfXC5sMk0wQrVoLtlBhW77dJTnLArlczsGg==}
    engines: {node: '>=18.0.0'}

  mri@1.2.0:
    resolution: {integrity: sha512-tzzskb3bG8LvYGFF/mDTpq3jpI6Q9wc3LEmBaghu+DdCssd1FakN7Bc0hVNmEyGq1bq3RgfkCb3cmQLpNPOroA==}
    engines: {node: '>=4'}

  ms@2.0.0:
    resolution: {integrity: sha512-Tpp60P6IUJDTuOq/5Z8cdskzJujfwqfOTkrwIwj7IRISpnkJnT6SyJ4PCPnGMoFjC9ddhal5KVIYtAt97ix05A==}

  mz@2.7.0:
    resolution: {integrity: sha512-z81GNO7nnYMEhrGh9LeymoE4+Yr0Wn5McHIZMK5cfQCl+NDX08sCZgUc9/6MHni9IWuFLm1Z3HTCXu2z9fN62Q==}

  nanoid@3.3.20:
    resolution: {integrity: sha512-uKdg2G3GNCKQn9byYOpxbGqrT2fGO5KRt5J/8b3pok8rT6qxGWF6hxMyJiEYtAf+FVyYuD9hRaDqX5uPFYJ4ZQ==}
    engines: {node: ^10 || ^12 || ^13.7 || ^14 || >=15.0.1}
    hasBin: true

  napi-windows-process-start-time@0.1.0:
    resolution: {integrity: sha512-zHxhzKsIFu3elch3eFw69WEUGc79DFhbc3nD/WEOzWL/pFFLZRW13EHnuO0c+0YjncE5uCaS9ICHxOBXkb6vPw==}
    engines: {node: '>=20'}
    cpu: [x64, arm64]
    os: [win32]

  ndarray@1.1.1:
    resolution: {integrity: sha512-AsE8w/M2MS+0pD3nP5qbRRtJFeJJJaJ+qXZaZr0XjVGXhy6LIj2TERTlkpdK2AI3WufoOP+pwPk3q2ilAJcZ9g==}

  neo-async@2.6.2:
    resolution: {integrity: sha512-Yd3UES5mWCSqR+qNT93S3UoYUkqAZ9lLg8a7g9rimsWmYGK8cVToA4/sF3RrshdyV3sAGMXVUmpMYOw+dLpOuw==}

  node-api-headers@1.9.0:
    resolution: {integrity: sha512-2oNILP4jXwRB4ywnYKjVk1YyJ96n2D4EOVJO6S3oYZ5PtbJrw3Yt9TpAuX3nBLMuzn74rnfGQrv13pS9vC+YiA==}

  node-emoji@2.2.0:
    resolution: {integrity: sha512-Z3lTE9pLaJF47NyMhd4ww1yFTAP8YhYI8SleJiHzM46Fgpm5cnNzSl9XfzFNqbaz+VlJrIj3fXQ4DeN1Rjm6cw==}
    engines: {node: '>=18'}

  numpy-ts@1.7.0:
    resolution: {integrity: sha512-pOWdSyfbdN2pb5P2XBDxz6JR3I5XPqxJvR0i/hi6QIFrt1FLoEDUi8nLqb9KdlleUNBgWM1i9xCaO7IBD2j1bQ==}
    engines: {node: '>=22'}

  object-assign@4.1.1:
    resolution: {integrity: sha512-rJgTQnkUnH1sFw8yT6VSU3zD3sWmu6sZhIseY8VX+GRu3P6F7Fu+JNDoXfklElbLJSnc3FUQHVe4cU5hj+BcUg==}
    engines: {node: '>=0.10.0'}

  obug@3.0.0:
    resolution: {integrity: sha512-5vvB5+W7ePv+p3uqxi+RcW1XAzLW0/hxt3/4X4Lc4qHudzOhmBiBwOY6DRob4WnanAEGvNcLjF+KNOufrUoEQw==}
    engines: {node: '>=12.20.0'}

  p-limit@7.3.3:
    resolution: {integrity: sha512-SKgVvDU5TNIxQ4r30U75BNLC6a+6GOEjngrk/ysM5+Zu3oJuk1SC5ApzIzY/7PjCEjoVPMWJ0zho/4QUiEB7TQ==}
    engines: {node: '>=20'}

  package-manager-detector@1.11.0:
    resolution: {integrity: sha512-HiGyGKQTLCkHDhTaAMMoxs72r4UeUPJrglRSTrj8QBCFcIQFJVU2jaEt2dMnZbiDFtg/ADjTjQRoXlX2uCrLEg==}

  parse5-htmlparser2-tree-adapter@6.0.1:
    resolution: {integrity: sha512-qPuWvbLgvDGilKc5BoicRovlT4MtYT6JfJyBOMDsKoiT+GiuP5qyrPCnR9HcPECIJJmZh5jRndyNThnhhb/vlA==}

  parse5@5.1.1:
    resolution: {integrity: sha512-ugq4DFI0Ptb+WWjAdOK16+u/nHfiIrcE+sh8kZMaM0WllQKLI9rOUq6c2b7cwPkXdzfQESqvoqK6ug7U/Yyzug==}

  parse5@6.0.1:
    resolution: {integrity: sha512-Ofn/CTFzRGTTxwpNEs9PP93gXShHcTq255nzRYSKe8AkVpZY7e1fpmTfOyoIvjP5HG7Z2ZM7VS9PPhQGW2pOpw==}

  path-browserify@1.0.1:
    resolution: {integrity: sha512-b7uo2UCUOYZcnF/3ID0lulOJi/bafxa1xPe7ZPsammBSpjSWQkjNxlt635YGS2MiR9GjvuXCtz2emr3jbsz98g==}

  path-key@3.1.1:
    resolution: {integrity: sha512-ojmeN0qd+y0jszEtoY48r0Peq5dwMEkIlCOu6Q5f41lfkswXuKtYrhgoTpLnyIcHm24Uhqx+5Tqm2InSwLhE6Q==}
    engines: {node: '>=8'}

  path-parse@1.0.7:
    resolution: {integrity: sha512-LDJzPVEEEPR+y48z93A0Ed0yXb8pAByGWo/k5YYdYgpY2/2EsOsksJrq7lOHxryrVOn1ejG6oAp8ahvOIQD8sw==}

  picocolors@1.1.1:
    resolution: {integrity: sha512-xceH2snhtb5M9liqDsmEw56le376mTZkEX/jEb/RxNFyegNul7eNslCXP9FDj/Lcu0X8KEyMceP2ntpaHrDEVA==}

  picomatch@4.0.7:
    resolution: {integrity: sha512-qcJu88Q2IWqJsDD529JKMdwGm/dvInW4HvQnRwiH9JtihJvzGOscDtHE3x1pBKeUOTysQ8kVmLnJ2kJu7yhcGA==}
    engines: {node: '>=12'}

  playwright-core@1.66.1:
    resolution: {integrity: sha512-lP5efAl+gYWinAxY57w9Nmrx84KG5xTxwNkMp+wygEFVXHLLjSIoVqRqW0DgJlLcTdr4qOKjyiyMb3tLHxJBAg==}
    engines: {node: '>=20'}
    hasBin: true

  pnpm@12.31.0:
    resolution: {integrity: sha512-kM3+6MZe+YIIFSUmk7DKFNFrsVKD+1cp2Cs33DPEb2mg3CU5wMyop/c3paHiCjUdYwYRzggJUE+CTap+NvS50A==}
    engines: {node: '>=18'}
    hasBin: true

  postcss@8.5.36:
    resolution: {integrity: sha512-xtTdWMq3idgw8JrA8BxOhKgOaF+KNN+1AU8lllOL9IitCaFOmlvTNB1UEqiFQVIUU9jZy6M5A75YDrA3HpOIyg==}
    engines: {node: ^10 || ^12 || >=14}

  publint@0.3.25:
    resolution: {integrity: sha512-WMMbn/d7JqRlfXQL/JUI4n5skC8cJ5WVr8/wT5mmiYWkUdENkZr1I5rgs2+dQPVRgoJd+JRYtB46MTsuDylw9g==}
    engines: {node: '>=18'}
    hasBin: true

  puppeteer-core@26.3.0:
    resolution: {integrity: sha512-FUwJEAhsIpKZQ6OMI6TkoxLUqbBaxIb7wHgiZ4hmL5efv6IQY56NiIf7m3YWRvdoVn0KeTWXEGJQEnEreSo/ig==}
    engines: {node: '>=22.12.0'}

  pure-rand@8.4.2:
    resolution: {integrity: sha512-vvuOGgcuPJAirlHvuQw1TrOiw7ptaIXXmIbNuiNOY6lNGJJH49PQ1Kj4nd783nPdQhQdicgOjVI2yI/9BD6/Ng==}

  quansync@1.0.0:
    resolution: {integrity: sha512-5xZacEEufv3HSTPQuchrvV6soaiACMFnq1H8wkVioctoH3TRha9Sz66lOxRwPK/qZj7HPiSveih9yAyh98gvqA==}

  require-directory@2.1.1:
    resolution: {integrity: sha512-fGxEI7+wsG9xrvdjsrlmL22OMTTiHRwAMroiEeMgq8gzoLC/PQr7RsRDSTLUg/bZAZtF+TVIkHc6/4RIKrui+Q==}
    engines: {node: '>=0.10.0'}

  resolve-pkg-maps@1.0.0:
    resolution: {integrity: sha512-seS2Tj26TBVOC2NIc2rOe2y2ZO7efxITtLZcGSOnHHNOQ7CkiUBfw0Iw2ck6xkIhPwLhKNLS8BO+hEpngQlqzw==}

  resolve@1.22.14:
    resolution: {integrity: sha512-1ZjYvR9sbkiwC5+9QHetqW5HmA2pHRMaoupD01t2HlYnV/vydC2zPwLixhsMieSWVZt0JJRg5LVIk0Ow1D/TrA==}
    engines: {node: '>= 0.4'}
    hasBin: true

  rolldown-plugin-dts@0.31.3:
    resolution: {integrity: sha512-LpBw1Svo9yx/MTzo5zeFpnmsFCpmMm+3Iq+/lYVoV83XTpEtjElcoSdmcAVuXRYP4UU6MynvISdmPw5Fl6gQSg==}
    engines: {node: ^22.18.0 || ^24.11.0 || >=26.0.0}
    peerDependencies:
      '@volar/typescript': ~2.4.0
      '@vue/language-core': ^3.2.0
      rolldown: ^1.5.0
      tsrs: ~7.1.0
      typescript: ^5.0.0 || ^6.0.0 || ~7.0.0 || ~7.1.0
      vue-tsc: ^3.2.0
    peerDependenciesMeta:
      '@volar/typescript':
        optional: true
      '@vue/language-core':
        optional: true
      tsrs:
        optional: true
      typescript:
        optional: true
      vue-tsc:
        optional: true

  rolldown@1.6.0:
    resolution: {integrity: sha512-H0C5vEUKNnSf+RE2ZAx4VHMOX8taWVXwTaQTXVvluKxJyew/IBeyK+WzAIobk4CkV7RGkxb43SVnggpsk4O3MQ==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true

  sade@1.8.1:
    resolution: {integrity: sha512-xal3CZX1Xlo/k4ApwCFrHVACi9fBqJ7V+mwhBsuf/1IOKbBy098Fex+Wa/5QMubw09pSZ/u8EY8PWgevJsXp1A==}
    engines: {node: '>=6'}

  seedrandom@3.0.5:
    resolution: {integrity: sha512-8OwmbklUNzwezjGInmZ+2clQmExQPvomqjL7LFqOYqtmuxRgQYqOD3mHaU+MvZn5FLUeVxVfQjwLZW/n/JFuqg==}

  semver@7.8.6:
    resolution: {integrity: sha512-9lpSSU4Mly3mrtruwLs1eLK6+gzbzqeBFwRNjIjE+9LuDpWdYctrQlQ3ej1Ilgi7gknpsTRnPoLP8DpCHqHIJw==}
    engines: {node: '>=10'}
    hasBin: true

  shebang-command@2.0.0:
    resolution: {integrity: sha512-kHxr2zZpYtdmrN1qDjrrX/Z1rR1kG8Dx+gkpK1G4eXmvXswmcE1hTWBWYUzlraYw1/yZp6YuDY77YtvbN0dmDA==}
    engines: {node: '>=8'}

  shebang-regex@3.0.0:
    resolution: {integrity: sha512-7++dFhtcx3353uBaq8DDR4NuxBetBzC7ZQOhmTQInHEd6bSrXdiEyzCvG07Z44UYdLShWUyXt5M/yhz8ekcb1A==}
    engines: {node: '>=8'}

  skin-tone@2.0.0:
    resolution: {integrity: sha512-kUMbT1oBJCpgrnKoSr0o6wPtvRWT9W9UKvGLwfJYO2WuahZRHOpEyL1ckyMGgMWh0UdpmaoFqKKD29WTomNEGA==}
    engines: {node: '>=8'}

  source-map-js@1.3.0:
    resolution: {integrity: sha512-pdUVfIWcK0kCgK831ibqkZDcL7I9zljjOu0TQFnA+fiQ6y1CYqYB7RkTOHHO45FGMg5P/Mvk/+4ToQ7gAYAL5Q==}
    engines: {node: '>=6.0.0'}

  source-map@0.6.1:
    resolution: {integrity: sha512-UjgapumWlbMhkBgzT7Ykc5YXUT46F0iKu8SGXq0bcwP5dz/h0Plj6enJqjz1Zbq2l5WaqYnrVbwWOWMyF3F47g==}
    engines: {node: '>=0.10.0'}

  std-env@4.3.0:
    resolution: {integrity: sha512-OtU/EgQ1kIm5KwqQpBC6ZEMXrZRui11w8zgfTWp8cdO9B8OaPsbA8bTHO2P+HNo1VlUTGMVBwPhydu6poeXiag==}

  string-width@4.2.3:
    resolution: {integrity: sha512-wKyQRQpjJ0sIp62ErSZdGsjMJWsap5oRNihHhu6G7JVO/9jIB6UyevL+tXuOqrng8j/cxKTWyWUwvSTriiZz/g==}
    engines: {node: '>=8'}

  string-width@7.2.0:
    resolution: {integrity: sha512-tsaTIkKW9b4N+AEj+SVA+WhJzV7/zMhcSu78mLKWSk7cXMOSHsBKFWUs0fWwq8QyK3MgJBQRX6Gbi4kYbdvGkQ==}
    engines: {node: '>=18'}

  string-width@8.3.0:
    resolution: {integrity: sha512-ZbmZM0JCihQN91dWnxoipT2KOEyHqEyfRXUyjuRhW8b/xnqPDoq4gWEVApTVa9db2wN8mmoikgFBbjh71+cGeQ==}
    engines: {node: '>=20'}

  strip-ansi@6.0.1:
    resolution: {integrity: sha512-Y38VPSHcqkFrCpFnQ9vuSXmquuv5oXOKpGeT6aGrr3o3Gc9AlVa6JBfUSOCnbxGGZF+/0ooI7KrPuUSztUdU5A==}
    engines: {node: '>=8'}

  strip-ansi@7.2.0:
    resolution: {integrity: sha512-yDPMNjp4WyfYBkHnjIRLfca1i6KMyGCtsVgoKe/z1+6vukgaENdgGBZt+ZmKPc4gavvEZ5OgHfHdrazhgNyG7w==}
    engines: {node: '>=12'}

  supports-color@7.2.0:
    resolution: {integrity: sha512-qpCAvRl9stuOHveKsn7HncJRvv501qIacKzQlO/+Lwxc9+0q2wLyv4Dfvt80/DPn2pqOBsJdDiogXGR9+OvwRw==}
    engines: {node: '>=8'}

  supports-hyperlinks@3.2.0:
    resolution: {integrity: sha512-zFObLMyZeEwzAoKCyu1B91U79K2t7ApXuQfo8OuxwXLDgcKxuwM+YvcbIhm6QWqz7mHUH1TVytR1PwVVjEuMig==}
    engines: {node: '>=14.18'}

  supports-preserve-symlinks-flag@1.0.0:
    resolution: {integrity: sha512-ot0WnXS9fgdkgIcePe6RHNk1WA8+muPa6cSjeR3V8K27q9BB1rTE3R1p7Hv0z1ZyAc8s6Vvv8DIyWf681MAt0w==}
    engines: {node: '>= 0.4'}

  thenify-all@1.6.0:
    resolution: {integrity: sha512-RNxQH/qI8/t3thXJDwcstUO4zeqo64+Uy/+sNVRBx4Xn2OX+OZ9oP+iJnNFqplFra2ZUVeKCSa2oVWi3T4uVmA==}
    engines: {node: '>=0.8'}

  thenify@3.3.1:
    resolution: {integrity: sha512-RVZSIV5IG10Hk3enotrhvz0T9em6cyHBLkH/YAZuKqd8hRkKhSfCGIcP2KUY0EPxndzANBmNllzWPwak+bheSw==}

  tiny-emitter@2.1.0:
    resolution: {integrity: sha512-NB6Dk1A9xgQPMoGqC5CVXn123gWyte215ONT5Pp5a0yt4nlEoO1ZWeCwpncaekPHXO60i47ihFnZPiRPjRMq4Q==}

  tinybench@6.2.7:
    resolution: {integrity: sha512-CO9+BMBghgpeuvBvpfD6JBr8BTYriqINlXMgiBuAOfRVeId67nXQVgpIbBq/nuT43hxQjq7F92rxWNo3bsZhJw==}
    engines: {node: '>=20.0.0'}

  tinyexec@1.6.0:
    resolution: {integrity: sha512-0NVlXz0MHQ2c6UkCEgasj3w0M8hMj3KBF1Gy35yH0yJtOowfcoRj3pei9jZYJz5a4Z4MMLL/S7/5d2Tg0fX4Cw==}
    engines: {node: '>=18'}

  tinyglobby@0.2.17:
    resolution: {integrity: sha512-wXR/dYpcqKmfWpEdZjiKJOwCNFndD0DMnrW/cYjVGttEkBfVgcLFHoNrlj47mjOVic9yyNu65alsgF4NQyTa2g==}
    engines: {node: '>=12.0.0'}

  tinyps@0.5.2:
    resolution: {integrity: sha512-sYhvdbpuo2rGE7u/jPUMiZz4H2LCaOodUtRD9ot4DLNFQbr884g9zozoJnxLI+1r4hXqWkmdHUl8Yig2Rllxxw==}

  ts-morph@29.1.1:
    resolution: {integrity: sha512-kMrxKeOU/Uo4lqv6nieSW62h3QjYGT712tt9s/9ipszFbQeG5MFceFi6W1zK8+f3z/mXPmvDZlO/JIgbEYMZfg==}

  tsdown@0.23.13:
    resolution: {integrity: sha512-7xwZtXbEtvHYRJw72asmg1y3Z4Yv+4g6j6ASt4lfudkyHYOBAXno7AgXxVZZtDV1VP2AesKEKpBsi3UE3rUgrg==}
    engines: {node: ^22.18.0 || ^24.11.0 || >=26.0.0}
    hasBin: true
    peerDependencies:
      '@arethetypeswrong/core': ^0.18.1
      '@tsdown/css': 0.23.13
      '@tsdown/exe': 0.23.13
      '@vitejs/devtools': '*'
      publint: ^0.3.8
      tsx: '*'
      typescript: ^5.0.0 || ^6.0.0 || ^7.0.0
      unplugin-unused: '>=0.5.0'
      unrun: '*'
    peerDependenciesMeta:
      '@arethetypeswrong/core':
        optional: true
      '@tsdown/css':
        optional: true
      '@tsdown/exe':
        optional: true
      '@vitejs/devtools':
        optional: true
      publint:
        optional: true
      tsx:
        optional: true
      typescript:
        optional: true
      unplugin-unused:
        optional: true
      unrun:
        optional: true

  turbo@2.11.20:
    resolution: {integrity: sha512-e+RbpOAtFXA2Nan0p3bDLA5StWSV9QJl2V4Ehsm7PUbwK44iWOPnKFP5zxaQLMifokMNGo5cj+mgY6NqKgaH2w==}
    hasBin: true

  typed-function@4.2.1:
    resolution: {integrity: sha512-EGjWssW7Tsk4DGfE+5yluuljS1OGYWiI1J6e8puZz9nTMM51Oug8CD5Zo4gWMsOhq5BI+1bF+rWTm4Vbj3ivRA==}
    engines: {node: '>= 18'}

  typed-query-selector@2.12.5:
    resolution: {integrity: sha512-0nhoRX8zwHj4Og04Hl8vVsfSQUslwbr48icgyBAkCm0UeQ2r2kXMbi6fsKb2vwhGSjev1AwBsA17SZfbnfSvWg==}

  typescript@5.6.1-rc:
    resolution: {integrity: sha512-E3b2+1zEFu84jB0YQi9BORDjz9+jGbwwy1Zi3G0LUNw7a7cePUrHMRNy8aPh53nXpkFGVHSxIZo5vKTfYaFiBQ==}
    engines: {node: '>=14.17'}
    hasBin: true

  typescript@7.1.2:
    resolution: {integrity: sha512-cdQgy9zeZD9/O33DgeCRmRCC2Krndfwy28I/iE3smiIe94nXIxVHOHTWDa/uVFOXVjsUlc6IWAgtn7cGAVIEog==}
    engines: {node: '>=16.20.0'}
    hasBin: true

  uglify-js@3.19.3:
    resolution: {integrity: sha512-v3Xu+yuwBXisp6QYTcH4UbH+xYJXqnq2m/LtQVWKWzYc1iehYnLixoQDN9FH6/j9/oybfd6W9Ghwkl8+UMKTKQ==}
    engines: {node: '>=0.8.0'}
    hasBin: true

  unconfig-core@7.5.0:
    resolution: {integrity: sha512-Su3FauozOGP44ZmKdHy2oE6LPjk51M/TRRjHv2HNCWiDvfvCoxC2lno6jevMA91MYAdCdwP05QnWdWpSbncX/w==}

  undici-types@8.9.0:
    resolution: {integrity: sha512-KTDyRTYX8sWmKXAikPHHSyc63CRPETMctyjKFupcC6OBLXT3xsN0e9aF7m+mIXutFWpUXuedtowG7iLOzp0kQg==}

  unicode-emoji-modifier-base@1.0.0:
    resolution: {integrity: sha512-yLSH4py7oFH3oG/9K+XWrz1pSi3dfUrWEnInbxMfArOfc1+33BlGPQtLsOYwvdMy11AwUBetYuaRxSPqgkq+8g==}
    engines: {node: '>=4'}

  validate-npm-package-name@5.0.1:
    resolution: {integrity: sha512-OljLrQ9SQdOUqTaQxqL5dEfZWrXExyyWsozYlAWFawPVNuD83igl7uJD2RTkNMbniIYgt8l81eCJGIdQF7avLQ==}
    engines: {node: ^14.17.0 || ^16.13.0 || >=18.0.0}

  verkit@0.5.0:
    resolution: {integrity: sha512-u4J1hr6Y+C/hit34GwL3eIcUf3wngT8TlYUjK7tk0jxydKLAq3sYvifjdTDA6U3KCKRcQCQDGf/srjxfZF3l7g==}
    engines: {node: '>=18.12.0'}

  vite@8.4.6:
    resolution: {integrity: sha512-b1z0zEJbkB03Zew5iB1JBhEDjfukt/W8pSMyfe+nkXt6H5Etws8QMNrupnu2+sbvy8zwHmW7He47DrYXSgpdAw==}
    engines: {node: ^20.19.0 || >=22.12.0}
    hasBin: true
    peerDependencies:
      '@types/node': ^20.19.0 || >=22.12.0
      '@vitejs/devtools': ^0.7.1 || ^0.8.0 || ^0.9.0
      esbuild: ^0.27.0 || ^0.28.0
      jiti: '>=1.21.0'
      less: ^4.0.0
      sass: ^1.70.0
      sass-embedded: ^1.70.0
      stylus: '>=0.54.8'
      sugarss: ^5.0.0
      terser: ^5.16.0
      tsx: ^4.8.1
      yaml: ^2.4.2
    peerDependenciesMeta:
      '@types/node':
        optional: true
      '@vitejs/devtools':
        optional: true
      esbuild:
        optional: true
      jiti:
        optional: true
      less:
        optional: true
      sass:
        optional: true
      sass-embedded:
        optional: true
      stylus:
        optional: true
      sugarss:
        optional: true
      terser:
        optional: true
      tsx:
        optional: true
      yaml:
        optional: true

  vitest@5.1.2:
    resolution: {integrity: sha512-VIa2wXV208WraXUbzH+dQUrGcFpPuaiRA8HlhXS8R6/sy9cynw6OMqGj8fmAlH1hot7huTCtWUE14+FdXU3eLw==}
    engines: {node: ^22.12.0 || ^24.0.0 || >=26.0.0}
    hasBin: true
    peerDependencies:
      '@edge-runtime/vm': '*'
      '@opentelemetry/api': ^1.9.0
      '@types/node': ^22.0.0 || >=24.0.0
      '@vitest/browser-playwright': 5.1.2
      '@vitest/browser-preview': 5.1.2
      '@vitest/browser-webdriverio': ^5.0.0-beta.5 || >=5.0.0
      '@vitest/coverage-istanbul': 5.1.2
      '@vitest/coverage-v8': 5.1.2
      '@vitest/ui': 5.1.2
      happy-dom: '*'
      jsdom: '*'
      vite: ^6.4.0 || ^7.0.0 || ^8.0.0
    peerDependenciesMeta:
      '@edge-runtime/vm':
        optional: true
      '@opentelemetry/api':
        optional: true
      '@types/node':
        optional: true
      '@vitest/browser-playwright':
        optional: true
      '@vitest/browser-preview':
        optional: true
      '@vitest/browser-webdriverio':
        optional: true
      '@vitest/coverage-istanbul':
        optional: true
      '@vitest/coverage-v8':
        optional: true
      '@vitest/ui':
        optional: true
      happy-dom:
        optional: true
      jsdom:
        optional: true

  wabt@1.0.39:
    resolution: {integrity: sha512-ba+dRL/75VQQY7RkU/CgriGbkoWAfS8TDyUlJfJhJ8KhtXgMl5dhNvoPNUcQ9IWRhW8u41glMSuZeTvsYq2rRg==}
    hasBin: true

  watr@5.13.8:
    resolution: {integrity: sha512-tAxf1z/fbI82fPGX5yvYraRjFsOTxak75Ap/zT4Y1rKM1DfOOamB24jUxd7imUuFgLjFhrNmDv9ykxes57O3uA==}
    hasBin: true

  webdriver-bidi-protocol@1.0.2:
    resolution: {integrity: sha512-nghazPI+J5RrLZ+qb6vMjC6l1/tnwqr2muVEax4Ufd6eIdcjeqNnhLsAxTG9s+7Zf4umgf0DrEwDC8CoU91nAA==}

  which@2.0.2:
    resolution: {integrity: sha512-BLI3Tl1TW3Pvl70l3yq3Y64i+awpwXqsGBYWkkqMtnbXgrMD+yj7rhW0kuEDxzJaYXGjEW5ogapKNMEKNMjibA==}
    engines: {node: '>= 8'}
    hasBin: true

  why-is-node-running@3.2.1:
    resolution: {integrity: sha512-Tb2FUhB4vUsGQlfSquQLYkApkuPAFQXGFzxWKHHumVz2dK+X1RUm/HnID4+TfIGYJ1kTcwOaCk/buYCEJr6YjQ==}
    engines: {node: '>=20.11'}
    hasBin: true

  wordwrap@1.0.0:
    resolution: {integrity: sha512-gvVzJFlPycKc5dZN4yPkP8w7Dc37BtP1yczEneOb4uq34pXZcvrtRTmWV8W+Ume+XCxKgbjM+nevkyFPMybd4Q==}

  wrap-ansi@7.0.0:
    resolution: {integrity: sha512-YVGIj2kamLSTxw6NsZjoBxfSwsn0ycdesmc4p+Q21c5zPuZ1pl+NfxVdxPtdHvmNVOQ6XSYG4AUtyt/Fi7D16Q==}
    engines: {node: '>=10'}

  wrap-ansi@9.0.2:
    resolution: {integrity: sha512-42AtmgqjV+X1VpdOfyTGOYRi0/zsoLqtXQckTmqTeybT+BDIbM/Guxo7x3pE2vtpr1ok6xRqM9OpBe+Jyoqyww==}
    engines: {node: '>=18'}

  ws@8.23.4:
    resolution: {integrity: sha512-fCvBW950sCPQdxt9hnxMvBNfEuoVX+yoX47AfFV1lrNkH2UVa51ek9M44MbNYqJ8yL6akB3JNdzSYGjeDv3DMw==}
    engines: {node: '>=10.0.0'}
    peerDependencies:
      bufferutil: ^4.0.1
      utf-8-validate: '>=5.0.2'
    peerDependenciesMeta:
      bufferutil:
        optional: true
      utf-8-validate:
        optional: true

  y18n@5.0.8:
    resolution: {integrity: sha512-0pfFzegeDWJHJIAmTLRP2DwHjdF5s7jo9tuztdQxAhINCdvS+3nGINqPd00AphqJR/0LhANUS6/+7SCb98YOfA==}
    engines: {node: '>=10'}

  yargs-parser@20.2.9:
    resolution: {integrity: sha512-y11nGElTIV+CT3Zv9t7VKl+Q3hTQoT9a1Qzezhhl6Rp21gJ/IVTW7Z3y9EWXhuUBC2Shnf+DX0antecpAwSP8w==}
    engines: {node: '>=10'}

  yargs-parser@22.0.1:
    resolution: {integrity: sha512-gkUDz4TQOR0uDZku22nSnyeaCEpfoKlTKLGH1T5dpNU25rDX185GjC0y2xupfLAX0V+cxwjAoqREmh9XWqv5vQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  yargs@16.2.2:
    resolution: {integrity: sha512-Nt9ZJjXTv5R8MHbqby/wXQ6Gi0Bb3TcYZkR1bzuL4yB2OxWPkXknz513gEF0GoA6tn00UpbPvERW8rzCuWCA6w==}
    engines: {node: '>=10'}

  yargs@18.2.1:
    resolution: {integrity: sha512-0jkW1G4tKoGBS83KX29iv8yjnnfWi2mpl/llURSvX+ldzzowcb7yfhGNWtoInymcYjRSqh1n/ZfcuJZoc/fZfQ==}
    engines: {node: ^20.19.0 || ^22.12.0 || >=23}

  yocto-queue@1.2.2:
    resolution: {integrity: sha512-4LCcse/U2MHZ63HAJVE+v71o7yOdIe4cZ70Wpf8D/IyjDKYQLV5GD46B+hSTjJsvV5PztjvHoU580EftxjDZFQ==}
    engines: {node: '>=12.20'}

  yuku@0.30.2:
    resolution: {integrity: sha512-kKeUUOX5Y8a0Yl21BVoNQKn0peozBH9TNmu2Y/8JR6ZaHwB4oMwhGq2MPbyvXt/ikIs0cSJo6BB8UATceEKW6A==}
    engines: {node: '>=16.4.0'}
    peerDependencies:
      '@yuku-toolchain/wasm': 0.30.2
    peerDependenciesMeta:
      '@yuku-toolchain/wasm':
        optional: true

  zod@4.7.4:
    resolution: {integrity: sha512-Zg2ELt04O4gl2YtJPEsC5je428+/edPpaegUxHdqZ39kj+NrVK3wQVhm10bcAXkr5fRwSLjLrExl6IiUnJnJyA==}

  zx@8.8.5:
    resolution: {integrity: sha512-SNgDF5L0gfN7FwVOdEFguY3orU5AkfFZm9B5YSHog/UDHv+lvmd82ZAsOenOkQixigwH2+yyH198AwNdKhj+RA==}
    engines: {node: '>= 12.17.0'}
    hasBin: true

snapshots:

  '@andrewbranch/untar.js@1.0.4': {}

  '@arethetypeswrong/cli@0.18.6':
    dependencies:
      '@arethetypeswrong/core': 0.18.5
      chalk: 4.1.2
      cli-table3: 0.6.5
      commander: 10.0.1
      marked: 9.1.6
      marked-terminal: 7.3.1(marked@9.1.6)
      semver: 7.8.6

  '@arethetypeswrong/core@0.18.5':
    dependencies:
      '@andrewbranch/untar.js': 1.0.4
      '@loaderkit/resolve': 1.0.7
      cjs-module-lexer: 1.4.3
      fflate: 0.8.4
      lru-cache: 11.6.12
      semver: 7.8.6
      typescript: 5.6.1-rc
      validate-npm-package-name: 5.0.1

  '@babel/runtime@7.29.22': {}

  '@biomejs/biome@2.6.13':
    optionalDependencies:
      '@biomejs/cli-android-arm64': 2.6.13
      '@biomejs/cli-android-x64': 2.6.13
      '@biomejs/cli-darwin-arm64': 2.6.13
      '@biomejs/cli-darwin-x64': 2.6.13
      '@biomejs/cli-linux-arm64': 2.6.13
      '@biomejs/cli-linux-arm64-musl': 2.6.13
      '@biomejs/cli-linux-x64': 2.6.13
      '@biomejs/cli-linux-x64-musl': 2.6.13
      '@biomejs/cli-win32-arm64': 2.6.13
      '@biomejs/cli-win32-x64': 2.6.13

  '@biomejs/cli-android-arm64@2.6.13':
    optional: true

  '@biomejs/cli-android-x64@2.6.13':
    optional: true

  '@biomejs/cli-darwin-arm64@2.6.13':
    optional: true

  '@biomejs/cli-darwin-x64@2.6.13':
    optional: true

  '@biomejs/cli-linux-arm64-musl@2.6.13':
    optional: true

  '@biomejs/cli-linux-arm64@2.6.13':
    optional: true

  '@biomejs/cli-linux-x64-musl@2.6.13':
    optional: true

  '@biomejs/cli-linux-x64@2.6.13':
    optional: true

  '@biomejs/cli-win32-arm64@2.6.13':
    optional: true

  '@biomejs/cli-win32-x64@2.6.13':
    optional: true

  '@colors/colors@1.5.0':
    optional: true

  '@epic-web/invariant@1.0.0': {}

  '@esbuild/aix-ppc64@0.28.2':
    optional: true

  '@esbuild/android-arm64@0.28.2':
    optional: true

  '@esbuild/android-arm@0.28.2':
    optional: true

  '@esbuild/android-x64@0.28.2':
    optional: true

  '@esbuild/darwin-arm64@0.28.2':
    optional: true

  '@esbuild/darwin-x64@0.28.2':
    optional: true

  '@esbuild/freebsd-arm64@0.28.2':
    optional: true

  '@esbuild/freebsd-x64@0.28.2':
    optional: true

  '@esbuild/linux-arm64@0.28.2':
    optional: true

  '@esbuild/linux-arm@0.28.2':
    optional: true

  '@esbuild/linux-ia32@0.28.2':
    optional: true

  '@esbuild/linux-loong64@0.28.2':
    optional: true

  '@esbuild/linux-mips64el@0.28.2':
    optional: true

  '@esbuild/linux-ppc64@0.28.2':
    optional: true

  '@esbuild/linux-riscv64@0.28.2':
    optional: true

  '@esbuild/linux-s390x@0.28.2':
    optional: true

  '@esbuild/linux-x64@0.28.2':
    optional: true

  '@esbuild/netbsd-arm64@0.28.2':
    optional: true

  '@esbuild/netbsd-x64@0.28.2':
    optional: true

  '@esbuild/openbsd-arm64@0.28.2':
    optional: true

  '@esbuild/openbsd-x64@0.28.2':
    optional: true

  '@esbuild/openharmony-arm64@0.28.2':
    optional: true

  '@esbuild/sunos-x64@0.28.2':
    optional: true

  '@esbuild/win32-arm64@0.28.2':
    optional: true

  '@esbuild/win32-ia32@0.28.2':
    optional: true

  '@esbuild/win32-x64@0.28.2':
    optional: true

  '@isaacs/nonrecursive-glob-match@1.2.0': {}

  '@jridgewell/resolve-uri@3.1.3': {}

  '@jridgewell/sourcemap-codec@1.6.0': {}

  '@jridgewell/trace-mapping@0.3.31':
    dependencies:
      '@jridgewell/resolve-uri': 3.1.3
      '@jridgewell/sourcemap-codec': 1.6.0

  '@loaderkit/resolve@1.0.7': {}

  '@oxc-project/types@0.164.0': {}

  '@pnpm/exe.android-arm64@12.31.0':
    optional: true

  '@pnpm/exe.android-x64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-arm64@12.31.0':
    optional: true

  '@pnpm/exe.darwin-x64@12.31.0':
    optional: true

  '@pnpm/exe.freebsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-arm64@12.31.0':
    optional: true

  '@pnpm/exe.linux-loong64@12.31.0':
    optional: true

  '@pnpm/exe.linux-ppc64@12.31.0':
    optional: true

  '@pnpm/exe.linux-riscv64@12.31.0':
    optional: true

  '@pnpm/exe.linux-s390x@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64-musl@12.31.0':
    optional: true

  '@pnpm/exe.linux-x64@12.31.0':
    optional: true

  '@pnpm/exe.netbsd-x64@12.31.0':
    optional: true

  '@pnpm/exe.win32-arm64@12.31.0':
    optional: true

  '@pnpm/exe.win32-x64@12.31.0':
    optional: true

  '@publint/pack@0.1.7':
    dependencies:
      tinyexec: 1.6.0

  '@puppeteer/browsers@3.3.3':
    dependencies:
      modern-tar: 0.8.7
      yargs: 18.2.1

  '@quansync/fs@1.1.0':
    dependencies:
      quansync: 1.0.0

  '@rolldown/binding-android-arm-eabi@1.6.0':
    optional: true

  '@rolldown/binding-android-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-arm64@1.6.0':
    optional: true

  '@rolldown/binding-darwin-x64@1.6.0':
    optional: true

  '@rolldown/binding-freebsd-x64@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm-gnueabihf@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-arm64-musl@1.6.0':
    optional: true

  '@rolldown/binding-linux-ppc64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-s390x-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-gnu@1.6.0':
    optional: true

  '@rolldown/binding-linux-x64-musl@1.6.0':
    optional: true

  '@rolldown/binding-openharmony-arm64@1.6.0':
    optional: true

  '@rolldown/binding-wasm32-wasi@1.6.0':
    dependencies:
      '@oxc-project/types': 0.164.0
    optional: true

  '@rolldown/binding-win32-arm64-msvc@1.6.0':
    optional: true

  '@rolldown/binding-win32-x64-msvc@1.6.0':
    optional: true

  '@rolldown/pluginutils@1.1.2': {}

  '@sindresorhus/is@4.6.0': {}

  '@stdlib/array-base-accessor-getter@0.2.3': {}

  '@stdlib/array-base-accessor-setter@0.2.3': {}

  '@stdlib/array-base-arraylike2object@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-accessor-setter': 0.2.3
      '@stdlib/array-base-assert-is-accessor-array': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-base-setter': 0.2.3
      '@stdlib/array-dtype': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-contains@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-assert-is-accessor-array': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-dtype': 0.3.1(supports-color@7.2.0)
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-is-accessor-array@0.2.3': {}

  '@stdlib/array-base-assert-is-boolean-data-type@0.0.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-dtypes': 0.4.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-is-complex-floating-point-data-type@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-dtypes': 0.4.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-is-complex128array@0.2.3': {}

  '@stdlib/array-base-assert-is-complex64array@0.2.3': {}

  '@stdlib/array-base-assert-is-real-data-type@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-dtypes': 0.4.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-is-real-floating-point-data-type@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-dtypes': 0.4.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-assert-is-signed-integer-data-type@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-dtypes': 0.4.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-copy-indexed@0.2.3': {}

  '@stdlib/array-base-fill@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-filled@0.2.3': {}

  '@stdlib/array-base-getter@0.2.3': {}

  '@stdlib/array-base-index-of@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-resolve-getter': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-accessor-array': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-join@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/blas-ext-base-gjoin': 0.1.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-map@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
      '@stdlib/array-base-zeros': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-min-signed-integer-dtype@0.2.3':
    dependencies:
      '@stdlib/constants-int16-max': 0.2.3
      '@stdlib/constants-int16-min': 0.2.3
      '@stdlib/constants-int32-max': 0.3.1
      '@stdlib/constants-int32-min': 0.2.3
      '@stdlib/constants-int8-max': 0.2.3
      '@stdlib/constants-int8-min': 0.2.3

  '@stdlib/array-base-resolve-getter@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-assert-is-accessor-array': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-dtype': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-setter@0.2.3': {}

  '@stdlib/array-base-slice@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-base-take-indexed@0.2.3': {}

  '@stdlib/array-base-zeros@0.2.3':
    dependencies:
      '@stdlib/array-base-filled': 0.2.3

  '@stdlib/array-bool@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/assert-has-iterator-symbol-support': 0.2.3
      '@stdlib/assert-is-arraybuffer': 0.2.3
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-is-string-array': 0.2.3
      '@stdlib/boolean-ctor': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-iterator': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-buffer@0.2.3':
    dependencies:
      '@stdlib/assert-has-arraybuffer-support': 0.2.3

  '@stdlib/array-complex128@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-assert-is-complex128array': 0.2.3
      '@stdlib/array-base-assert-is-complex64array': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/assert-has-iterator-symbol-support': 0.2.3
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/assert-is-array-like-object': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-arraybuffer': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-complex-like': 0.2.4
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-is-string-array': 0.2.3
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/complex-float64-imag': 0.1.2
      '@stdlib/complex-float64-real': 0.1.2
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-assert-is-even': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/strided-base-reinterpret-complex128': 0.2.3
      '@stdlib/strided-base-reinterpret-complex64': 0.2.2
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-iterator': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-complex64@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-assert-is-complex128array': 0.2.3
      '@stdlib/array-base-assert-is-complex64array': 0.2.3
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-float32': 0.2.3
      '@stdlib/assert-has-iterator-symbol-support': 0.2.3
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/assert-is-array-like-object': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-arraybuffer': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-complex-like': 0.2.4
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-is-string-array': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float32-imag': 0.1.2
      '@stdlib/complex-float32-real': 0.1.2
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-assert-is-even': 0.2.5(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/strided-base-reinterpret-complex128': 0.2.3
      '@stdlib/strided-base-reinterpret-complex64': 0.2.2
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-iterator': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-dataview@0.2.3':
    dependencies:
      '@stdlib/assert-has-dataview-support': 0.2.3

  '@stdlib/array-defaults@0.4.1':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/array-dtype@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-bool': 0.1.2(supports-color@7.2.0)
      '@stdlib/array-complex128': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-int16': 0.2.3
      '@stdlib/array-int32': 0.2.3
      '@stdlib/array-int8': 0.2.3
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/array-uint8c': 0.2.3
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/assert-is-buffer': 0.2.3
      '@stdlib/utils-constructor-name': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-dtypes@0.4.1':
    dependencies:
      '@stdlib/string-base-replace': 0.2.3

  '@stdlib/array-float32@0.2.3':
    dependencies:
      '@stdlib/assert-has-float32array-support': 0.2.3

  '@stdlib/array-float64@0.2.3':
    dependencies:
      '@stdlib/assert-has-float64array-support': 0.2.3

  '@stdlib/array-int16@0.2.3':
    dependencies:
      '@stdlib/assert-has-int16array-support': 0.2.3

  '@stdlib/array-int32@0.2.3':
    dependencies:
      '@stdlib/assert-has-int32array-support': 0.2.3

  '@stdlib/array-int8@0.2.3':
    dependencies:
      '@stdlib/assert-has-int8array-support': 0.2.3

  '@stdlib/array-min-dtype@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/assert-is-complex-like': 0.2.4
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/constants-float32-max-safe-integer': 0.2.3
      '@stdlib/constants-float32-min-safe-integer': 0.2.3
      '@stdlib/constants-float32-smallest-subnormal': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/constants-int16-min': 0.2.3
      '@stdlib/constants-int32-min': 0.2.3
      '@stdlib/constants-int8-min': 0.2.3
      '@stdlib/constants-uint16-max': 0.2.3
      '@stdlib/constants-uint32-max': 0.2.3
      '@stdlib/constants-uint8-max': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-negative-zero': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-struct-factory@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-accessor-getter': 0.2.3
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-base-getter': 0.2.3
      '@stdlib/array-buffer': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/assert-has-iterator-symbol-support': 0.2.3
      '@stdlib/assert-has-property': 0.2.3
      '@stdlib/assert-is-arraybuffer': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/assert-is-prototype-of': 0.2.3
      '@stdlib/assert-is-struct-constructor-like': 0.1.1(supports-color@7.2.0)
      '@stdlib/blas-base-gcopy': 0.2.3(supports-color@7.2.0)
      '@stdlib/dstructs-struct': 0.1.1(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-iterator': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-to-json@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-bool': 0.1.2(supports-color@7.2.0)
      '@stdlib/array-complex128': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-int16': 0.2.3
      '@stdlib/array-int32': 0.2.3
      '@stdlib/array-int8': 0.2.3
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/array-uint8c': 0.2.3
      '@stdlib/assert-instance-of': 0.3.1
      '@stdlib/assert-is-booleanarray': 0.0.3(supports-color@7.2.0)
      '@stdlib/assert-is-complex-typed-array': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-typed-array': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/strided-base-reinterpret-boolean': 0.0.3
      '@stdlib/strided-base-reinterpret-complex128': 0.2.3
      '@stdlib/strided-base-reinterpret-complex64': 0.2.2
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-constructor-name': 0.2.3
      '@stdlib/utils-get-prototype-of': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-typed-ctors@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-bool': 0.1.2(supports-color@7.2.0)
      '@stdlib/array-complex128': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-int16': 0.2.3
      '@stdlib/array-int32': 0.2.3
      '@stdlib/array-int8': 0.2.3
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/array-uint8c': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-typed@0.3.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-defaults': 0.4.1
      '@stdlib/array-typed-ctors': 0.3.1(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/strided-base-reinterpret-boolean': 0.0.3
      '@stdlib/strided-base-reinterpret-complex128': 0.2.3
      '@stdlib/strided-base-reinterpret-complex64': 0.2.2
      '@stdlib/string-format': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/array-uint16@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint16array-support': 0.2.3

  '@stdlib/array-uint32@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint32array-support': 0.2.3

  '@stdlib/array-uint8@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint8array-support': 0.2.3

  '@stdlib/array-uint8c@0.2.3':
    dependencies:
      '@stdlib/assert-has-uint8clampedarray-support': 0.2.3

  '@stdlib/assert-has-arraybuffer-support@0.2.3':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/assert-is-arraybuffer': 0.2.3

  '@stdlib/assert-has-bigint-support@0.2.3':
    dependencies:
      '@stdlib/utils-global': 0.2.3

  '@stdlib/assert-has-dataview-support@0.2.3':
    dependencies:
      '@stdlib/array-buffer': 0.2.3
      '@stdlib/assert-is-dataview': 0.2.3

  '@stdlib/assert-has-float32array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-float32array': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3

  '@stdlib/assert-has-float64array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-float64array': 0.2.3

  '@stdlib/assert-has-function-name-support@0.2.3': {}

  '@stdlib/assert-has-has-instance-symbol-support@0.1.1':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/assert-has-int16array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-int16array': 0.2.3
      '@stdlib/constants-int16-max': 0.2.3
      '@stdlib/constants-int16-min': 0.2.3

  '@stdlib/assert-has-int32array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-int32array': 0.2.3
      '@stdlib/constants-int32-max': 0.3.1
      '@stdlib/constants-int32-min': 0.2.3

  '@stdlib/assert-has-int8array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-int8array': 0.2.3
      '@stdlib/constants-int8-max': 0.2.3
      '@stdlib/constants-int8-min': 0.2.3

  '@stdlib/assert-has-iterator-symbol-support@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/assert-has-node-buffer-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-buffer': 0.2.3

  '@stdlib/assert-has-own-property@0.2.3': {}

  '@stdlib/assert-has-property@0.2.3': {}

  '@stdlib/assert-has-symbol-support@0.2.3': {}

  '@stdlib/assert-has-to-primitive-symbol-support@0.1.1':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/assert-has-tostringtag-support@0.2.3':
    dependencies:
      '@stdlib/assert-has-symbol-support': 0.2.3

  '@stdlib/assert-has-uint16array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint16array': 0.2.3
      '@stdlib/constants-uint16-max': 0.2.3

  '@stdlib/assert-has-uint32array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint32array': 0.2.3
      '@stdlib/constants-uint32-max': 0.2.3

  '@stdlib/assert-has-uint8array-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint8array': 0.2.3
      '@stdlib/constants-uint8-max': 0.2.3

  '@stdlib/assert-has-uint8clampedarray-support@0.2.3':
    dependencies:
      '@stdlib/assert-is-uint8clampedarray': 0.2.3

  '@stdlib/assert-instance-of@0.3.1':
    dependencies:
      '@stdlib/assert-has-has-instance-symbol-support': 0.1.1
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-has-instance': 0.1.1

  '@stdlib/assert-is-accessor-array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-function': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-arguments@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/assert-is-enumerable-property': 0.2.3(supports-color@7.2.0)
      '@stdlib/constants-uint32-max': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-native-class': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-array-like-object@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-array-max-array-length': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-array-like@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-array-max-array-length': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-arraybuffer@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-big-endian@0.2.3':
    dependencies:
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint8': 0.2.3

  '@stdlib/assert-is-bigint@0.2.4':
    dependencies:
      '@stdlib/assert-has-bigint-support': 0.2.3
      '@stdlib/utils-constant-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-boolean@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/boolean-ctor': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-booleanarray@0.0.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-bool': 0.1.2(supports-color@7.2.0)
      '@stdlib/utils-constructor-name': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-buffer@0.2.3':
    dependencies:
      '@stdlib/assert-is-object-like': 0.2.3

  '@stdlib/assert-is-collection@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-array-max-typed-array-length': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-complex-like@0.2.4':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/assert-is-complex-typed-array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-complex128': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64': 0.3.2(supports-color@7.2.0)
      '@stdlib/utils-constructor-name': 0.2.3
      '@stdlib/utils-get-prototype-of': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-dataview@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-enumerable-property@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-error@0.2.3':
    dependencies:
      '@stdlib/utils-get-prototype-of': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-float32array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-float64array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-function@0.2.3':
    dependencies:
      '@stdlib/utils-type-of': 0.2.3

  '@stdlib/assert-is-int16array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-int32array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-int8array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-integer-array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-tools-array-like-function': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-integer@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-little-endian@0.2.3':
    dependencies:
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint8': 0.2.3

  '@stdlib/assert-is-nan@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/math-base-assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-nonnegative-integer-array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-tools-array-like-function': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-nonnegative-integer@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-null@0.2.3': {}

  '@stdlib/assert-is-number@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/number-ctor': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-object-like@0.2.3':
    dependencies:
      '@stdlib/assert-tools-array-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/assert-is-object@0.2.3':
    dependencies:
      '@stdlib/assert-is-array': 0.2.3

  '@stdlib/assert-is-plain-object@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/utils-get-prototype-of': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-positive-integer@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-prototype-of@0.2.3':
    dependencies:
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/assert-is-regexp@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-slice@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-ctor': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-constructor-name': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-string-array@0.2.3':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-tools-array-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/assert-is-string@0.2.3':
    dependencies:
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-struct-constructor-like@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-positive-integer': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-is-typed-array@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-int16': 0.2.3
      '@stdlib/array-int32': 0.2.3
      '@stdlib/array-int8': 0.2.3
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/array-uint8c': 0.2.3
      '@stdlib/assert-has-float64array-support': 0.2.3
      '@stdlib/utils-constructor-name': 0.2.3
      '@stdlib/utils-function-name': 0.2.3
      '@stdlib/utils-get-prototype-of': 0.2.3

  '@stdlib/assert-is-uint16array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint32array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint8array@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-uint8clampedarray@0.2.3':
    dependencies:
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/assert-is-undefined-or-null@0.2.3': {}

  '@stdlib/assert-is-undefined@0.2.3': {}

  '@stdlib/assert-napi-equal-typedarray-types@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-equal-types@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-is-type@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-equal-types': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-is-typedarray@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/assert-napi-status-ok@0.2.3': {}

  '@stdlib/assert-tools-array-function@0.2.3':
    dependencies:
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/assert-tools-array-like-function@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-array-like': 0.2.3(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/bigint-ctor@0.2.3': {}

  '@stdlib/blas-base-assert-is-layout@0.0.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/blas-base-layouts': 0.0.2
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-assert-is-transpose-operation@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/blas-base-transpose-operations': 0.1.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-ddot@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-error': 0.2.3
      '@stdlib/blas-base-shared': 0.2.1
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-int64': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-argv-strided-float64array': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-double': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/strided-base-min-view-buffer-index': 0.3.1
      '@stdlib/strided-base-stride2offset': 0.1.1
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-try-require': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-dgemm@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-error': 0.2.3
      '@stdlib/blas-base-assert-is-layout': 0.0.2(supports-color@7.2.0)
      '@stdlib/blas-base-assert-is-transpose-operation': 0.1.1(supports-color@7.2.0)
      '@stdlib/blas-base-ddot': 0.4.1(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-special-fast-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-column-major-string': 0.1.1
      '@stdlib/ndarray-base-assert-is-row-major': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-row-major-string': 0.1.1
      '@stdlib/ndarray-base-unary-tiling-block-size': 0.2.3(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-try-require': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-diagonal-types@0.0.2':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-base-gcopy@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-layouts@0.0.2':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-base-matrix-orientations@0.1.1':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-base-matrix-triangles@0.0.2':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-base-operation-sides@0.0.2':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-base-sdot@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-error': 0.2.3
      '@stdlib/blas-base-shared': 0.2.1
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-int64': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-argv-strided-float32array': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-double': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/strided-base-min-view-buffer-index': 0.3.1
      '@stdlib/strided-base-stride2offset': 0.1.1
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-try-require': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-sgemm@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-error': 0.2.3
      '@stdlib/blas-base-assert-is-layout': 0.0.2(supports-color@7.2.0)
      '@stdlib/blas-base-assert-is-transpose-operation': 0.1.1(supports-color@7.2.0)
      '@stdlib/blas-base-sdot': 0.3.1(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-special-fast-max': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-column-major-string': 0.1.1
      '@stdlib/ndarray-base-assert-is-row-major': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-row-major-string': 0.1.1
      '@stdlib/ndarray-base-unary-tiling-block-size': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-try-require': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-base-shared@0.2.1':
    dependencies:
      '@stdlib/blas-base-diagonal-types': 0.0.2
      '@stdlib/blas-base-layouts': 0.0.2
      '@stdlib/blas-base-matrix-orientations': 0.1.1
      '@stdlib/blas-base-matrix-triangles': 0.0.2
      '@stdlib/blas-base-operation-sides': 0.0.2
      '@stdlib/blas-base-transpose-operations': 0.1.1

  '@stdlib/blas-base-transpose-operations@0.1.1':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/blas-ext-base-gfill@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
      '@stdlib/strided-base-stride2offset': 0.1.1
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/blas-ext-base-gjoin@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-arraylike2object': 0.2.2(supports-color@7.2.0)
      '@stdlib/assert-is-undefined-or-null': 0.2.3
      '@stdlib/strided-base-stride2offset': 0.1.1
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/boolean-ctor@0.2.3': {}

  '@stdlib/buffer-alloc-unsafe@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/buffer-ctor': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/buffer-ctor@0.2.3':
    dependencies:
      '@stdlib/assert-has-node-buffer-support': 0.2.3

  '@stdlib/complex-cmplx@0.2.3':
    dependencies:
      '@stdlib/complex-ctors': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/complex-ctors@0.2.3':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/complex-dtype@0.2.3':
    dependencies:
      '@stdlib/complex-ctors': 0.2.3
      '@stdlib/complex-dtypes': 0.2.3
      '@stdlib/utils-constructor-name': 0.2.3

  '@stdlib/complex-dtypes@0.2.3': {}

  '@stdlib/complex-float32-ctor@0.1.1':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3

  '@stdlib/complex-float32-imag@0.1.2':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1

  '@stdlib/complex-float32-real@0.1.2':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1

  '@stdlib/complex-float32-reim@0.1.4':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1

  '@stdlib/complex-float64-ctor@0.1.2':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3

  '@stdlib/complex-float64-imag@0.1.2':
    dependencies:
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/complex-float64-real@0.1.2':
    dependencies:
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/complex-float64-reim@0.1.4':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/complex-float64-ctor': 0.1.2

  '@stdlib/constants-array-max-array-length@0.2.3': {}

  '@stdlib/constants-array-max-typed-array-length@0.2.3': {}

  '@stdlib/constants-float16-eps@0.2.3': {}

  '@stdlib/constants-float16-exponent-bias@0.3.1': {}

  '@stdlib/constants-float16-exponent-mask@0.1.1': {}

  '@stdlib/constants-float16-max@0.2.3': {}

  '@stdlib/constants-float16-num-significand-bits@0.0.2': {}

  '@stdlib/constants-float16-sign-mask@0.1.1': {}

  '@stdlib/constants-float16-significand-mask@0.1.1': {}

  '@stdlib/constants-float16-smallest-normal@0.2.3': {}

  '@stdlib/constants-float32-abs-mask@0.2.3': {}

  '@stdlib/constants-float32-eps@0.2.3':
    dependencies:
      '@stdlib/number-float64-base-to-float32': 0.2.3

  '@stdlib/constants-float32-exponent-bias@0.2.3': {}

  '@stdlib/constants-float32-exponent-mask@0.2.3': {}

  '@stdlib/constants-float32-max-safe-integer@0.2.3': {}

  '@stdlib/constants-float32-min-safe-integer@0.2.3': {}

  '@stdlib/constants-float32-ninf@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3

  '@stdlib/constants-float32-num-significand-bits@0.1.1': {}

  '@stdlib/constants-float32-pinf@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3

  '@stdlib/constants-float32-sign-mask@0.2.3': {}

  '@stdlib/constants-float32-significand-mask@0.2.4': {}

  '@stdlib/constants-float32-smallest-subnormal@0.2.3': {}

  '@stdlib/constants-float64-eps@0.2.3': {}

  '@stdlib/constants-float64-high-word-abs-mask@0.2.3': {}

  '@stdlib/constants-float64-ninf@0.2.3':
    dependencies:
      '@stdlib/number-ctor': 0.2.3

  '@stdlib/constants-float64-pinf@0.2.3': {}

  '@stdlib/constants-int16-max@0.2.3': {}

  '@stdlib/constants-int16-min@0.2.3': {}

  '@stdlib/constants-int32-max@0.3.1': {}

  '@stdlib/constants-int32-min@0.2.3': {}

  '@stdlib/constants-int8-max@0.2.3': {}

  '@stdlib/constants-int8-min@0.2.3': {}

  '@stdlib/constants-uint16-max@0.2.3': {}

  '@stdlib/constants-uint32-max@0.2.3': {}

  '@stdlib/constants-uint8-max@0.2.3': {}

  '@stdlib/dstructs-struct@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/array-base-assert-is-boolean-data-type': 0.0.2(supports-color@7.2.0)
      '@stdlib/array-base-assert-is-complex-floating-point-data-type': 0.2.2(supports-color@7.2.0)
      '@stdlib/array-base-assert-is-real-data-type': 0.2.2(supports-color@7.2.0)
      '@stdlib/array-base-assert-is-real-floating-point-data-type': 0.2.2(supports-color@7.2.0)
      '@stdlib/array-base-assert-is-signed-integer-data-type': 0.2.2(supports-color@7.2.0)
      '@stdlib/array-base-filled': 0.2.3
      '@stdlib/array-base-index-of': 0.3.1(supports-color@7.2.0)
      '@stdlib/array-base-join': 0.1.2(supports-color@7.2.0)
      '@stdlib/array-base-map': 0.1.1(supports-color@7.2.0)
      '@stdlib/array-base-min-signed-integer-dtype': 0.2.3
      '@stdlib/array-buffer': 0.2.3
      '@stdlib/array-dataview': 0.2.3
      '@stdlib/array-dtype': 0.3.1(supports-color@7.2.0)
      '@stdlib/array-min-dtype': 0.3.1(supports-color@7.2.0)
      '@stdlib/array-to-json': 0.3.1(supports-color@7.2.0)
      '@stdlib/array-typed': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-has-property': 0.2.3
      '@stdlib/assert-is-arraybuffer': 0.2.3
      '@stdlib/assert-is-bigint': 0.2.4
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-complex-like': 0.2.4
      '@stdlib/assert-is-dataview': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/assert-is-object': 0.2.3
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/assert-is-positive-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-is-struct-constructor-like': 0.1.1(supports-color@7.2.0)
      '@stdlib/bigint-ctor': 0.2.3
      '@stdlib/blas-base-gcopy': 0.2.3(supports-color@7.2.0)
      '@stdlib/blas-ext-base-gfill': 0.2.3(supports-color@7.2.0)
      '@stdlib/boolean-ctor': 0.2.3
      '@stdlib/complex-cmplx': 0.2.3
      '@stdlib/complex-dtype': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/math-base-special-fast-min': 0.3.1(supports-color@7.2.0)
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-allowed-data-type-cast': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
      '@stdlib/number-ctor': 0.2.3
      '@stdlib/strided-base-reinterpret-boolean': 0.0.3
      '@stdlib/strided-base-reinterpret-complex': 0.1.3
      '@stdlib/string-base-replace': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-constant-function': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-write-accessor': 0.2.3
      '@stdlib/utils-define-read-only-accessor': 0.2.3
      '@stdlib/utils-define-read-write-accessor': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/error-tools-fmtprodmsg@0.2.3': {}

  '@stdlib/fs-exists@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/fs-resolve-parent-path@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/fs-exists': 0.2.3
      '@stdlib/process-cwd': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/math-base-assert-is-even@0.2.5(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-assert-is-integer': 0.2.7(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-finite@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-finitef@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-ninf': 0.2.3
      '@stdlib/constants-float32-pinf': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-integer@0.2.7(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-nan@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-nanf@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float': 0.2.3(supports-color@7.2.0)
      '@stdlib/napi-create-int32': 0.0.3(supports-color@7.2.0)
      '@stdlib/napi-export': 0.3.1
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-assert-is-negative-zero@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-ninf': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-napi-binary@0.3.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float32-reim': 0.1.4
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/complex-float64-reim': 0.1.4
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-napi-unary@0.2.7(supports-color@7.2.0)':
    dependencies:
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float32-reim': 0.1.4
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/complex-float64-reim': 0.1.4
      '@stdlib/number-float16-base-to-float64': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-abs@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float64-high-word-abs-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-words': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-absf@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-abs-mask': 0.2.3
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-ceil@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-fast-max@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-fast-min@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-binary': 0.3.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/math-base-special-floor@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-napi-unary': 0.2.7(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-double@0.2.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-float32array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-equal-typedarray-types': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-is-typedarray': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-float64array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-equal-typedarray-types': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-is-typedarray': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-float@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-int32@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-int64@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-is-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-strided-float32array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float32array': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv-strided-float64array@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-float64array': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-argv@0.2.3':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3

  '@stdlib/napi-create-double@0.0.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-double': 0.2.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-create-int32@0.0.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-napi-status-ok': 0.2.3
      '@stdlib/napi-argv': 0.2.3
      '@stdlib/napi-argv-int32': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/napi-export@0.3.1': {}

  '@stdlib/ndarray-base-assert-is-allowed-data-type-cast@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-assert-is-mostly-safe-data-type-cast': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-safe-data-type-cast': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-same-kind-data-type-cast': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-casting-modes': 0.2.3
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-buffer-length-compatible@0.1.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-minmax-view-buffer-index': 0.2.3
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-column-major-string@0.1.1': {}

  '@stdlib/ndarray-base-assert-is-data-type-object@0.1.0(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-property': 0.2.3
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/ndarray-dtype-ctor': 0.1.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-data-type-string@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-strings': 0.1.1
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-data-type@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-assert-is-data-type-object': 0.1.0(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-data-type-string': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-struct-data-type': 0.1.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-index-mode@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-index-modes': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-mostly-safe-data-type-cast@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/ndarray-mostly-safe-casts': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-order@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-assert-contains': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-orders': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-row-major-string@0.1.1': {}

  '@stdlib/ndarray-base-assert-is-row-major@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-safe-data-type-cast@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/ndarray-safe-casts': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-same-kind-data-type-cast@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/ndarray-same-kind-casts': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-assert-is-struct-data-type@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-positive-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-data-type-object': 0.1.0(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-buffer-ctors@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-bool': 0.1.2(supports-color@7.2.0)
      '@stdlib/array-complex128': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-complex64': 0.3.2(supports-color@7.2.0)
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-int16': 0.2.3
      '@stdlib/array-int32': 0.2.3
      '@stdlib/array-int8': 0.2.3
      '@stdlib/array-struct-factory': 0.1.1(supports-color@7.2.0)
      '@stdlib/array-uint16': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/array-uint8c': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/buffer-ctor': 0.2.3
      '@stdlib/ndarray-base-assert-is-struct-data-type': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-buffer@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-fill': 0.1.1(supports-color@7.2.0)
      '@stdlib/array-base-zeros': 0.2.3
      '@stdlib/buffer-alloc-unsafe': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-buffer-ctors': 0.4.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-bytes-per-element@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/assert-is-positive-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/ndarray-base-dtype-enum2str': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-clamp-index@0.2.3': {}

  '@stdlib/ndarray-base-ctor@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-slice': 0.3.1(supports-color@7.2.0)
      '@stdlib/array-buffer': 0.2.3
      '@stdlib/array-dataview': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/assert-has-bigint-support': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/bigint-ctor': 0.2.3
      '@stdlib/boolean-ctor': 0.2.3
      '@stdlib/complex-float64-imag': 0.1.2
      '@stdlib/complex-float64-real': 0.1.2
      '@stdlib/ndarray-base-assert-is-column-major-string': 0.1.1
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-enums': 0.1.1
      '@stdlib/ndarray-base-iteration-order': 0.2.3
      '@stdlib/ndarray-base-minmax-view-buffer-index': 0.2.3
      '@stdlib/ndarray-base-strides2order': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-index-modes': 0.2.3
      '@stdlib/ndarray-orders': 0.2.3
      '@stdlib/number-float64-base-to-int64-bytes': 0.2.3(supports-color@7.2.0)
      '@stdlib/string-replace': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-data-buffer@0.2.3': {}

  '@stdlib/ndarray-base-dtype-alignment@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-positive-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-char@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-desc@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-enum2str@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/ndarray-base-dtype-enums': 0.1.1
      '@stdlib/object-inverse': 0.1.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-enums@0.1.1': {}

  '@stdlib/ndarray-base-dtype-objects@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-strings': 0.1.1
      '@stdlib/ndarray-dtype-ctor': 0.1.1(supports-color@7.2.0)
      '@stdlib/object-assign': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-resolve-enum@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-struct-constructor-like': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-enum2str': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-str2enum': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-resolve-str@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-struct-constructor-like': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-enum2str': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-str2enum': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-dtype-str2enum@0.2.3':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/ndarray-base-dtype-enums': 0.1.1

  '@stdlib/ndarray-base-dtype-strings@0.1.1':
    dependencies:
      '@stdlib/string-base-replace': 0.2.3

  '@stdlib/ndarray-base-dtype@0.2.3': {}

  '@stdlib/ndarray-base-ind@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/ndarray-base-assert-is-index-mode': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-clamp-index': 0.2.3
      '@stdlib/ndarray-base-normalize-index': 0.2.3
      '@stdlib/ndarray-base-wrap-index': 0.2.3
      '@stdlib/ndarray-index-modes': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-iteration-order@0.2.3': {}

  '@stdlib/ndarray-base-minmax-view-buffer-index@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-base-ndims@0.2.3':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3

  '@stdlib/ndarray-base-normalize-index@0.2.3': {}

  '@stdlib/ndarray-base-numel@0.2.3': {}

  '@stdlib/ndarray-base-offset@0.2.3':
    dependencies:
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/ndarray-base-strides2offset': 0.2.3

  '@stdlib/ndarray-base-order@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/ndarray-base-strides2order': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-reverse@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-filled': 0.2.3
      '@stdlib/ndarray-base-ndims': 0.2.3
      '@stdlib/ndarray-base-slice': 0.2.3(supports-color@7.2.0)
      '@stdlib/slice-base-args2multislice': 0.2.3(supports-color@7.2.0)
      '@stdlib/slice-ctor': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-shape2strides@0.2.3':
    dependencies:
      '@stdlib/ndarray-base-assert-is-column-major-string': 0.1.1
      '@stdlib/ndarray-orders': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-base-shape@0.2.3':
    dependencies:
      '@stdlib/array-base-copy-indexed': 0.2.3

  '@stdlib/ndarray-base-slice@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-base-take-indexed': 0.2.3
      '@stdlib/array-base-zeros': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/ndarray-base-buffer': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-data-buffer': 0.2.3
      '@stdlib/ndarray-base-dtype': 0.2.3
      '@stdlib/ndarray-base-numel': 0.2.3
      '@stdlib/ndarray-base-offset': 0.2.3
      '@stdlib/ndarray-base-order': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-shape': 0.2.3
      '@stdlib/ndarray-base-strides': 0.2.3
      '@stdlib/slice-base-nonreduced-dimensions': 0.2.3
      '@stdlib/slice-base-normalize-multi-slice': 0.2.4(supports-color@7.2.0)
      '@stdlib/slice-base-shape': 0.2.3(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-strides2offset@0.2.3': {}

  '@stdlib/ndarray-base-strides2order@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-strides@0.2.3':
    dependencies:
      '@stdlib/array-base-copy-indexed': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/ndarray-base-shape2strides': 0.2.3

  '@stdlib/ndarray-base-tiling-block-size@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-transpose@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-data-buffer': 0.2.3
      '@stdlib/ndarray-base-dtype': 0.2.3
      '@stdlib/ndarray-base-order': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-shape': 0.2.3
      '@stdlib/ndarray-base-strides': 0.2.3
      '@stdlib/ndarray-base-strides2offset': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-unary-tiling-block-size@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-tiling-block-size': 0.1.1(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-base-wrap-index@0.2.3': {}

  '@stdlib/ndarray-casting-modes@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-ctor@0.3.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-array-like-object': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-integer-array': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nonnegative-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nonnegative-integer-array': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/complex-float32-ctor': 0.1.1
      '@stdlib/complex-float64-ctor': 0.1.2
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/ndarray-base-assert-is-buffer-length-compatible': 0.1.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-data-type': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-index-mode': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-assert-is-order': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-ctor': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-char': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-ind': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-base-iteration-order': 0.2.3
      '@stdlib/ndarray-base-minmax-view-buffer-index': 0.2.3
      '@stdlib/ndarray-base-numel': 0.2.3
      '@stdlib/ndarray-base-strides2order': 0.2.3(supports-color@7.2.0)
      '@stdlib/ndarray-defaults': 0.4.1
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/ndarray-index-modes': 0.2.3
      '@stdlib/ndarray-orders': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-inherit': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-defaults@0.4.1':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-dtype-ctor@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-has-property': 0.2.3
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/assert-is-struct-constructor-like': 0.1.1(supports-color@7.2.0)
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/ndarray-base-assert-is-data-type-string': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-bytes-per-element': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-alignment': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-char': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-desc': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-resolve-enum': 0.3.1(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-dtypes@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/ndarray-base-dtype-objects': 0.1.1(supports-color@7.2.0)
      '@stdlib/ndarray-base-dtype-strings': 0.1.1
      '@stdlib/utils-define-read-only-property': 0.2.3
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-index-modes@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-mostly-safe-casts@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-orders@0.2.3':
    dependencies:
      '@stdlib/blas-base-layouts': 0.0.2
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/ndarray-safe-casts@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/ndarray-same-kind-casts@0.4.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/ndarray-base-dtype-resolve-str': 0.3.1(supports-color@7.2.0)
      '@stdlib/ndarray-dtypes': 0.4.1(supports-color@7.2.0)
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-ctor@0.2.3': {}

  '@stdlib/number-float16-base-to-float32@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-exponent-bias': 0.3.1
      '@stdlib/constants-float16-exponent-mask': 0.1.1
      '@stdlib/constants-float16-num-significand-bits': 0.0.2
      '@stdlib/constants-float16-sign-mask': 0.1.1
      '@stdlib/constants-float16-significand-mask': 0.1.1
      '@stdlib/constants-float32-exponent-bias': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/constants-float32-num-significand-bits': 0.1.1
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-float16': 0.1.1(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float16-base-to-float64@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/number-float16-base-to-float32': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float16-ctor@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-to-primitive-symbol-support': 0.1.1
      '@stdlib/assert-is-number': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/number-float64-base-to-float16': 0.1.2(supports-color@7.2.0)
      '@stdlib/string-format': 0.2.3
      '@stdlib/symbol-to-primitive': 0.1.2
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-define-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-exponent@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float32-exponent-bias': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/number-float32-base-to-word': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-to-float16@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-eps': 0.2.3
      '@stdlib/constants-float16-max': 0.2.3
      '@stdlib/constants-float16-smallest-normal': 0.2.3
      '@stdlib/constants-float32-eps': 0.2.3
      '@stdlib/constants-float32-exponent-mask': 0.2.3
      '@stdlib/constants-float32-num-significand-bits': 0.1.1
      '@stdlib/constants-float32-pinf': 0.2.3
      '@stdlib/constants-float32-sign-mask': 0.2.3
      '@stdlib/constants-float32-significand-mask': 0.2.4
      '@stdlib/math-base-assert-is-finitef': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-assert-is-nanf': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-absf': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-exponent': 0.2.4(supports-color@7.2.0)
      '@stdlib/number-float64-base-to-float32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float32-base-to-word@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float32': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-to-float16@0.1.2(supports-color@7.2.0)':
    dependencies:
      '@stdlib/constants-float16-eps': 0.2.3
      '@stdlib/constants-float16-max': 0.2.3
      '@stdlib/constants-float16-smallest-normal': 0.2.3
      '@stdlib/constants-float64-eps': 0.2.3
      '@stdlib/constants-float64-pinf': 0.2.3
      '@stdlib/math-base-assert-is-finite': 0.2.3(supports-color@7.2.0)
      '@stdlib/math-base-special-abs': 0.2.3(supports-color@7.2.0)
      '@stdlib/number-float16-ctor': 0.1.2(supports-color@7.2.0)
      '@stdlib/number-float32-base-to-float16': 0.1.1(supports-color@7.2.0)
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-to-float32@0.2.3':
    dependencies:
      '@stdlib/array-float32': 0.2.3

  '@stdlib/number-float64-base-to-int64-bytes@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-dataview': 0.2.3
      '@stdlib/array-uint8': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/math-base-special-floor': 0.2.4(supports-color@7.2.0)
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/number-float64-base-to-words@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/array-float64': 0.2.3
      '@stdlib/array-uint32': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3
      '@stdlib/os-byte-order': 0.2.3
      '@stdlib/os-float-word-order': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
      '@stdlib/utils-library-manifest': 0.2.4(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/object-assign@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/object-ctor': 0.2.2
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-enumerable-properties': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/object-ctor@0.2.2': {}

  '@stdlib/object-inverse@0.1.1(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-array': 0.2.3
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/assert-is-object-like': 0.2.3
      '@stdlib/assert-is-plain-object': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/os-byte-order@0.2.3':
    dependencies:
      '@stdlib/assert-is-big-endian': 0.2.3
      '@stdlib/assert-is-little-endian': 0.2.3

  '@stdlib/os-float-word-order@0.2.3':
    dependencies:
      '@stdlib/os-byte-order': 0.2.3

  '@stdlib/process-cwd@0.2.3': {}

  '@stdlib/regexp-extended-length-path@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/regexp-function-name@0.2.3':
    dependencies:
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3

  '@stdlib/slice-base-args2multislice@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-multi': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-base-int2slice@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-ctor': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-base-length@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/math-base-special-ceil': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-base-nonreduced-dimensions@0.2.3': {}

  '@stdlib/slice-base-normalize-multi-slice@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-base-args2multislice': 0.2.3(supports-color@7.2.0)
      '@stdlib/slice-base-int2slice': 0.2.3(supports-color@7.2.0)
      '@stdlib/slice-base-normalize-slice': 0.2.3(supports-color@7.2.0)
      '@stdlib/slice-ctor': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-base-normalize-slice@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-ctor': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-base-shape@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/slice-base-length': 0.2.3(supports-color@7.2.0)
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-ctor@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-null': 0.2.3
      '@stdlib/assert-is-undefined': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/slice-multi@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-null': 0.2.3
      '@stdlib/assert-is-slice': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-undefined': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-nonenumerable-read-only-accessor': 0.2.4
      '@stdlib/utils-define-nonenumerable-read-only-property': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/strided-base-min-view-buffer-index@0.3.1': {}

  '@stdlib/strided-base-reinterpret-boolean@0.0.3':
    dependencies:
      '@stdlib/array-uint8': 0.2.3

  '@stdlib/strided-base-reinterpret-complex128@0.2.3':
    dependencies:
      '@stdlib/array-float64': 0.2.3

  '@stdlib/strided-base-reinterpret-complex64@0.2.2':
    dependencies:
      '@stdlib/array-float32': 0.2.3

  '@stdlib/strided-base-reinterpret-complex@0.1.3':
    dependencies:
      '@stdlib/array-base-assert-is-complex128array': 0.2.3
      '@stdlib/array-base-assert-is-complex64array': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/strided-base-reinterpret-complex128': 0.2.3
      '@stdlib/strided-base-reinterpret-complex64': 0.2.2
      '@stdlib/string-format': 0.2.3

  '@stdlib/strided-base-stride2offset@0.1.1': {}

  '@stdlib/string-base-format-interpolate@0.2.4': {}

  '@stdlib/string-base-format-tokenize@0.2.4': {}

  '@stdlib/string-base-lowercase@0.4.1': {}

  '@stdlib/string-base-replace@0.2.3': {}

  '@stdlib/string-format@0.2.3':
    dependencies:
      '@stdlib/string-base-format-interpolate': 0.2.4
      '@stdlib/string-base-format-tokenize': 0.2.4

  '@stdlib/string-replace@0.2.3':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/assert-is-regexp': 0.2.3
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-base-replace': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-escape-regexp-string': 0.2.3

  '@stdlib/symbol-ctor@0.2.3': {}

  '@stdlib/symbol-has-instance@0.1.1':
    dependencies:
      '@stdlib/assert-has-has-instance-symbol-support': 0.1.1

  '@stdlib/symbol-iterator@0.2.3':
    dependencies:
      '@stdlib/assert-has-iterator-symbol-support': 0.2.3

  '@stdlib/symbol-to-primitive@0.1.2':
    dependencies:
      '@stdlib/assert-has-to-primitive-symbol-support': 0.1.1
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/types@0.4.3': {}

  '@stdlib/utils-constant-function@0.2.3': {}

  '@stdlib/utils-constructor-name@0.2.3':
    dependencies:
      '@stdlib/assert-is-buffer': 0.2.3
      '@stdlib/regexp-function-name': 0.2.3
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/utils-convert-path@0.2.3':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/regexp-extended-length-path': 0.2.3
      '@stdlib/string-base-lowercase': 0.4.1
      '@stdlib/string-format': 0.2.3
      '@stdlib/string-replace': 0.2.3

  '@stdlib/utils-define-nonenumerable-read-only-accessor@0.2.4':
    dependencies:
      '@stdlib/types': 0.4.3
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-nonenumerable-read-only-property@0.2.3':
    dependencies:
      '@stdlib/types': 0.4.3
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-nonenumerable-read-write-accessor@0.2.3':
    dependencies:
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-property@0.2.5':
    dependencies:
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-define-read-only-accessor@0.2.3':
    dependencies:
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-read-only-property@0.2.3':
    dependencies:
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-define-read-write-accessor@0.2.3':
    dependencies:
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-enumerable-properties@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-enumerable-property': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-keys': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-property-symbols': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/utils-escape-regexp-string@0.2.3':
    dependencies:
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-function-name@0.2.3':
    dependencies:
      '@stdlib/assert-has-function-name-support': 0.2.3
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/regexp-function-name': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-get-prototype-of@0.2.3':
    dependencies:
      '@stdlib/assert-is-function': 0.2.3
      '@stdlib/object-ctor': 0.2.2
      '@stdlib/utils-native-class': 0.2.3

  '@stdlib/utils-global@0.2.3':
    dependencies:
      '@stdlib/assert-is-boolean': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3

  '@stdlib/utils-index-of@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-is-collection': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-integer': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-nan': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-string': 0.2.3
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/utils-inherit@0.2.3':
    dependencies:
      '@stdlib/error-tools-fmtprodmsg': 0.2.3
      '@stdlib/string-format': 0.2.3
      '@stdlib/utils-define-property': 0.2.5

  '@stdlib/utils-keys@0.2.3(supports-color@7.2.0)':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-is-arguments': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-enumerable-property': 0.2.3(supports-color@7.2.0)
      '@stdlib/assert-is-object-like': 0.2.3
      '@stdlib/utils-index-of': 0.2.3(supports-color@7.2.0)
      '@stdlib/utils-noop': 0.2.3
      '@stdlib/utils-type-of': 0.2.3
    transitivePeerDependencies:
      - supports-color

  '@stdlib/utils-library-manifest@0.2.4(supports-color@7.2.0)':
    dependencies:
      '@stdlib/fs-resolve-parent-path': 0.2.3
      '@stdlib/utils-convert-path': 0.2.3
      debug: 2.6.9(supports-color@7.2.0)
      resolve: 1.22.14
    transitivePeerDependencies:
      - supports-color

  '@stdlib/utils-native-class@0.2.3':
    dependencies:
      '@stdlib/assert-has-own-property': 0.2.3
      '@stdlib/assert-has-tostringtag-support': 0.2.3
      '@stdlib/symbol-ctor': 0.2.3

  '@stdlib/utils-noop@0.2.3': {}

  '@stdlib/utils-property-symbols@0.2.3':
    dependencies:
      '@stdlib/object-ctor': 0.2.2

  '@stdlib/utils-try-require@0.2.3':
    dependencies:
      '@stdlib/assert-is-error': 0.2.3

  '@stdlib/utils-type-of@0.2.3':
    dependencies:
      '@stdlib/utils-constructor-name': 0.2.3
      '@stdlib/utils-global': 0.2.3

  '@ts-morph/common@0.30.0':
    dependencies:
      minimatch: 11.0.37
      path-browserify: 1.0.1
      tinyglobby: 0.2.17

  '@turbo/darwin-64@2.11.20':
    optional: true

  '@turbo/darwin-arm64@2.11.20':
    optional: true

  '@turbo/linux-64@2.11.20':
    optional: true

  '@turbo/linux-arm64@2.11.20':
    optional: true

  '@turbo/windows-64@2.11.20':
    optional: true

  '@turbo/windows-arm64@2.11.20':
    optional: true

  '@types/chai@5.2.3':
    dependencies:
      '@types/deep-eql': 4.0.2
      assertion-error: 2.0.1

  '@types/deep-eql@4.0.2': {}

  '@types/estree@1.0.11': {}

  '@types/node@26.6.13':
    dependencies:
      undici-types: 8.9.0

  '@typescript/typescript-aix-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-android-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-arm64@7.1.2':
    optional: true

  '@typescript/typescript-darwin-x64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-freebsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm64@7.1.2':
    optional: true

  '@typescript/typescript-linux-arm@7.1.2':
    optional: true

  '@typescript/typescript-linux-loong64@7.1.2':
    optional: true

  '@typescript/typescript-linux-mips64el@7.1.2':
    optional: true

  '@typescript/typescript-linux-ppc64@7.1.2':
    optional: true

  '@typescript/typescript-linux-riscv64@7.1.2':
    optional: true

  '@typescript/typescript-linux-s390x@7.1.2':
    optional: true

  '@typescript/typescript-linux-x64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-netbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-arm64@7.1.2':
    optional: true

  '@typescript/typescript-openbsd-x64@7.1.2':
    optional: true

  '@typescript/typescript-sunos-x64@7.1.2':
    optional: true

  '@typescript/typescript-win32-arm64@7.1.2':
    optional: true

  '@typescript/typescript-win32-x64@7.1.2':
    optional: true

  '@vitest/mocker@5.1.2(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2))':
    dependencies:
      '@jridgewell/trace-mapping': 0.3.31
      '@vitest/spy': 5.1.2
      estree-walker: 3.0.3
      magic-string: 1.5.4
    optionalDependencies:
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)

  '@vitest/spy@5.1.2': {}

  '@yuku-toolchain/darwin-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/darwin-x64@0.30.2':
    optional: true

  '@yuku-toolchain/linux-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/linux-x64@0.30.2':
    optional: true

  '@yuku-toolchain/win32-arm64@0.30.2':
    optional: true

  '@yuku-toolchain/win32-x64@0.30.2':
    optional: true

  ansi-escapes@7.3.0:
    dependencies:
      environment: 1.1.0

  ansi-regex@5.0.1: {}

  ansi-regex@6.6.0: {}

  ansi-styles@4.3.0:
    dependencies:
      color-convert: 2.0.1

  ansi-styles@6.2.3: {}

  any-promise@1.3.0: {}

  assertion-error@2.0.1: {}

  balanced-match@4.0.4: {}

  brace-expansion@5.1.6:
    dependencies:
      balanced-match: 4.0.4

  cac@7.1.1: {}

  chai@6.3.0: {}

  chalk@4.1.2:
    dependencies:
      ansi-styles: 4.3.0
      supports-color: 7.2.0

  chalk@5.6.2: {}

  char-regex@1.0.2: {}

  chromium-bidi@157.0.8090-0(devtools-protocol@0.0.1756183):
    dependencies:
      devtools-protocol: 0.0.1756183
      mitt: 3.0.1
      zod: 4.7.4

  cjs-module-lexer@1.4.3: {}

  cli-highlight@2.1.11:
    dependencies:
      chalk: 4.1.2
      highlight.js: 10.7.3
      mz: 2.7.0
      parse5: 5.1.1
      parse5-htmlparser2-tree-adapter: 6.0.1
      yargs: 16.2.2

  cli-table3@0.6.5:
    dependencies:
      string-width: 4.2.3
    optionalDependencies:
      '@colors/colors': 1.5.0

  cliui@7.0.4:
    dependencies:
      string-width: 4.2.3
      strip-ansi: 6.0.1
      wrap-ansi: 7.0.0

  cliui@9.0.1:
    dependencies:
      string-width: 7.2.0
      strip-ansi: 7.2.0
      wrap-ansi: 9.0.2

  code-block-writer@13.1.2: {}

  color-convert@2.0.1:
    dependencies:
      color-name: 1.1.4

  color-name@1.1.4: {}

  commander@10.0.1: {}

  complex.js@2.4.2: {}

  cross-env@10.1.0:
    dependencies:
      '@epic-web/invariant': 1.0.0
      cross-spawn: 7.1.2

  cross-spawn@7.1.2:
    dependencies:
      path-key: 3.1.1
      shebang-command: 2.0.0
      which: 2.0.2

  debug@2.6.9(supports-color@7.2.0):
    dependencies:
      ms: 2.0.0
    optionalDependencies:
      supports-color: 7.2.0

  decimal.js@10.6.0: {}

  defu@6.1.7: {}

  detect-libc@2.1.2: {}

  devtools-protocol@0.0.1756183: {}

  emoji-regex@10.6.0: {}

  emoji-regex@8.0.0: {}

  emojilib@2.4.0: {}

  empathic@2.1.0: {}

  environment@1.1.0: {}

  es-errors@1.3.0: {}

  es-module-lexer@2.3.2: {}

  esbuild@0.28.2:
    optionalDependencies:
      '@esbuild/aix-ppc64': 0.28.2
      '@esbuild/android-arm': 0.28.2
      '@esbuild/android-arm64': 0.28.2
      '@esbuild/android-x64': 0.28.2
      '@esbuild/darwin-arm64': 0.28.2
      '@esbuild/darwin-x64': 0.28.2
      '@esbuild/freebsd-arm64': 0.28.2
      '@esbuild/freebsd-x64': 0.28.2
      '@esbuild/linux-arm': 0.28.2
      '@esbuild/linux-arm64': 0.28.2
      '@esbuild/linux-ia32': 0.28.2
      '@esbuild/linux-loong64': 0.28.2
      '@esbuild/linux-mips64el': 0.28.2
      '@esbuild/linux-ppc64': 0.28.2
      '@esbuild/linux-riscv64': 0.28.2
      '@esbuild/linux-s390x': 0.28.2
      '@esbuild/linux-x64': 0.28.2
      '@esbuild/netbsd-arm64': 0.28.2
      '@esbuild/netbsd-x64': 0.28.2
      '@esbuild/openbsd-arm64': 0.28.2
      '@esbuild/openbsd-x64': 0.28.2
      '@esbuild/openharmony-arm64': 0.28.2
      '@esbuild/sunos-x64': 0.28.2
      '@esbuild/win32-arm64': 0.28.2
      '@esbuild/win32-ia32': 0.28.2
      '@esbuild/win32-x64': 0.28.2

  escalade@3.2.0: {}

  escape-latex@1.2.0: {}

  estree-walker@3.0.3:
    dependencies:
      '@types/estree': 1.0.11

  expect-type@1.5.0: {}

  fast-check@5.0.1:
    dependencies:
      pure-rand: 8.4.2

  fdir@6.5.0(picomatch@4.0.7):
    optionalDependencies:
      picomatch: 4.0.7

  fflate@0.8.4: {}

  fraction.js@5.2.1: {}

  fsevents@2.3.3:
    optional: true

  function-bind@1.1.2: {}

  get-caller-file@2.0.5: {}

  get-east-asian-width@1.7.0: {}

  get-tsconfig@5.0.0-beta.7:
    dependencies:
      resolve-pkg-maps: 1.0.0

  handlebars@4.7.10:
    dependencies:
      minimist: 1.2.8
      neo-async: 2.6.2
      source-map: 0.6.1
      wordwrap: 1.0.0
    optionalDependencies:
      uglify-js: 3.19.3

  has-flag@4.0.0: {}

  hasown@2.0.4:
    dependencies:
      function-bind: 1.1.2

  highlight.js@10.7.3: {}

  hookable@6.1.2: {}

  import-without-cache@0.4.1: {}

  iota-array@1.0.0: {}

  is-any-array@3.0.0: {}

  is-buffer@1.1.6: {}

  is-core-module@2.19.0:
    dependencies:
      hasown: 2.0.4

  is-fullwidth-code-point@3.0.0: {}

  isexe@2.0.0: {}

  javascript-natural-sort@0.7.1: {}

  lightningcss-android-arm64@1.33.0:
    optional: true

  lightningcss-darwin-arm64@1.33.0:
    optional: true

  lightningcss-darwin-x64@1.33.0:
    optional: true

  lightningcss-freebsd-x64@1.33.0:
    optional: true

  lightningcss-linux-arm-gnueabihf@1.33.0:
    optional: true

  lightningcss-linux-arm64-gnu@1.33.0:
    optional: true

  lightningcss-linux-arm64-musl@1.33.0:
    optional: true

  lightningcss-linux-x64-gnu@1.33.0:
    optional: true

  lightningcss-linux-x64-musl@1.33.0:
    optional: true

  lightningcss-win32-arm64-msvc@1.33.0:
    optional: true

  lightningcss-win32-x64-msvc@1.33.0:
    optional: true

  lightningcss@1.33.0:
    dependencies:
      detect-libc: 2.1.2
    optionalDependencies:
      lightningcss-android-arm64: 1.33.0
      lightningcss-darwin-arm64: 1.33.0
      lightningcss-darwin-x64: 1.33.0
      lightningcss-freebsd-x64: 1.33.0
      lightningcss-linux-arm-gnueabihf: 1.33.0
      lightningcss-linux-arm64-gnu: 1.33.0
      lightningcss-linux-arm64-musl: 1.33.0
      lightningcss-linux-x64-gnu: 1.33.0
      lightningcss-linux-x64-musl: 1.33.0
      lightningcss-win32-arm64-msvc: 1.33.0
      lightningcss-win32-x64-msvc: 1.33.0

  lru-cache@11.6.12: {}

  lzma1@0.3.0: {}

  magic-string@1.5.4:
    dependencies:
      '@jridgewell/sourcemap-codec': 1.6.0

  marked-terminal@7.3.1(marked@9.1.6):
    dependencies:
      ansi-escapes: 7.3.0
      ansi-regex: 6.6.0
      chalk: 5.6.2
      cli-highlight: 2.1.11
      cli-table3: 0.6.5
      marked: 9.1.6
      node-emoji: 2.2.0
      supports-hyperlinks: 3.2.0

  marked@9.1.6: {}

  mathjs@15.3.0:
    dependencies:
      '@babel/runtime': 7.29.22
      complex.js: 2.4.2
      decimal.js: 10.6.0
      escape-latex: 1.2.0
      fraction.js: 5.2.1
      javascript-natural-sort: 0.7.1
      seedrandom: 3.0.5
      tiny-emitter: 2.1.0
      typed-function: 4.2.1

  minimatch@11.0.37:
    dependencies:
      '@isaacs/nonrecursive-glob-match': 1.2.0
      brace-expansion: 5.1.6

  minimist@1.2.8: {}

  mitt@3.0.1: {}

  ml-array-max@2.0.0:
    dependencies:
      is-any-array: 3.0.0

  ml-array-min@2.0.0:
    dependencies:
      is-any-array: 3.0.0

  ml-array-rescale@2.0.0:
    dependencies:
      is-any-array: 3.0.0
      ml-array-max: 2.0.0
      ml-array-min: 2.0.0

  ml-matrix@6.15.1:
    dependencies:
      is-any-array: 3.0.0
      ml-array-rescale: 2.0.0

  modern-tar@0.8.7: {}

  mri@1.2.0: {}

  ms@2.0.0: {}

  mz@2.7.0:
    dependencies:
      any-promise: 1.3.0
      object-assign: 4.1.1
      thenify-all: 1.6.0

  nanoid@3.3.20: {}

  napi-windows-process-start-time@0.1.0:
    optional: true

  ndarray@1.1.1:
    dependencies:
      iota-array: 1.0.0
      is-buffer: 1.1.6

  neo-async@2.6.2: {}

  node-api-headers@1.9.0: {}

  node-emoji@2.2.0:
    dependencies:
      '@sindresorhus/is': 4.6.0
      char-regex: 1.0.2
      emojilib: 2.4.0
      skin-tone: 2.0.0

  numpy-ts@1.7.0: {}

  object-assign@4.1.1: {}

  obug@3.0.0: {}

  p-limit@7.3.3:
    dependencies:
      yocto-queue: 1.2.2

  package-manager-detector@1.11.0: {}

  parse5-htmlparser2-tree-adapter@6.0.1:
    dependencies:
      parse5: 6.0.1

  parse5@5.1.1: {}

  parse5@6.0.1: {}

  path-browserify@1.0.1: {}

  path-key@3.1.1: {}

  path-parse@1.0.7: {}

  picocolors@1.1.1: {}

  picomatch@4.0.7: {}

  playwright-core@1.66.1: {}

  pnpm@12.31.0:
    optionalDependencies:
      '@pnpm/exe.android-arm64': 12.31.0
      '@pnpm/exe.android-x64': 12.31.0
      '@pnpm/exe.darwin-arm64': 12.31.0
      '@pnpm/exe.darwin-x64': 12.31.0
      '@pnpm/exe.freebsd-x64': 12.31.0
      '@pnpm/exe.linux-arm64': 12.31.0
      '@pnpm/exe.linux-arm64-musl': 12.31.0
      '@pnpm/exe.linux-loong64': 12.31.0
      '@pnpm/exe.linux-ppc64': 12.31.0
      '@pnpm/exe.linux-riscv64': 12.31.0
      '@pnpm/exe.linux-s390x': 12.31.0
      '@pnpm/exe.linux-x64': 12.31.0
      '@pnpm/exe.linux-x64-musl': 12.31.0
      '@pnpm/exe.netbsd-x64': 12.31.0
      '@pnpm/exe.win32-arm64': 12.31.0
      '@pnpm/exe.win32-x64': 12.31.0

  postcss@8.5.36:
    dependencies:
      nanoid: 3.3.20
      picocolors: 1.1.1
      source-map-js: 1.3.0

  publint@0.3.25:
    dependencies:
      '@publint/pack': 0.1.7
      package-manager-detector: 1.11.0
      picocolors: 1.1.1
      sade: 1.8.1

  puppeteer-core@26.3.0:
    dependencies:
      '@puppeteer/browsers': 3.3.3
      chromium-bidi: 157.0.8090-0(devtools-protocol@0.0.1756183)
      devtools-protocol: 0.0.1756183
      typed-query-selector: 2.12.5
      webdriver-bidi-protocol: 1.0.2
      ws: 8.23.4
    transitivePeerDependencies:
      - bufferutil
      - proxy-agent
      - utf-8-validate
      - yauzl

  pure-rand@8.4.2: {}

  quansync@1.0.0: {}

  require-directory@2.1.1: {}

  resolve-pkg-maps@1.0.0: {}

  resolve@1.22.14:
    dependencies:
      es-errors: 1.3.0
      is-core-module: 2.19.0
      path-parse: 1.0.7
      supports-preserve-symlinks-flag: 1.0.0

  rolldown-plugin-dts@0.31.3(rolldown@1.6.0)(typescript@7.1.2):
    dependencies:
      get-tsconfig: 5.0.0-beta.7
      obug: 3.0.0
      rolldown: 1.6.0
      yuku: 0.30.2
    optionalDependencies:
      typescript: 7.1.2
    transitivePeerDependencies:
      - '@yuku-toolchain/wasm'

  rolldown@1.6.0:
    dependencies:
      '@oxc-project/types': 0.164.0
      '@rolldown/pluginutils': 1.1.2
    optionalDependencies:
      '@rolldown/binding-android-arm-eabi': 1.6.0
      '@rolldown/binding-android-arm64': 1.6.0
      '@rolldown/binding-darwin-arm64': 1.6.0
      '@rolldown/binding-darwin-x64': 1.6.0
      '@rolldown/binding-freebsd-x64': 1.6.0
      '@rolldown/binding-linux-arm-gnueabihf': 1.6.0
      '@rolldown/binding-linux-arm64-gnu': 1.6.0
      '@rolldown/binding-linux-arm64-musl': 1.6.0
      '@rolldown/binding-linux-ppc64-gnu': 1.6.0
      '@rolldown/binding-linux-s390x-gnu': 1.6.0
      '@rolldown/binding-linux-x64-gnu': 1.6.0
      '@rolldown/binding-linux-x64-musl': 1.6.0
      '@rolldown/binding-openharmony-arm64': 1.6.0
      '@rolldown/binding-wasm32-wasi': 1.6.0
      '@rolldown/binding-win32-arm64-msvc': 1.6.0
      '@rolldown/binding-win32-x64-msvc': 1.6.0

  sade@1.8.1:
    dependencies:
      mri: 1.2.0

  seedrandom@3.0.5: {}

  semver@7.8.6: {}

  shebang-command@2.0.0:
    dependencies:
      shebang-regex: 3.0.0

  shebang-regex@3.0.0: {}

  skin-tone@2.0.0:
    dependencies:
      unicode-emoji-modifier-base: 1.0.0

  source-map-js@1.3.0: {}

  source-map@0.6.1: {}

  std-env@4.3.0: {}

  string-width@4.2.3:
    dependencies:
      emoji-regex: 8.0.0
      is-fullwidth-code-point: 3.0.0
      strip-ansi: 6.0.1

  string-width@7.2.0:
    dependencies:
      emoji-regex: 10.6.0
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  string-width@8.3.0:
    dependencies:
      get-east-asian-width: 1.7.0
      strip-ansi: 7.2.0

  strip-ansi@6.0.1:
    dependencies:
      ansi-regex: 5.0.1

  strip-ansi@7.2.0:
    dependencies:
      ansi-regex: 6.6.0

  supports-color@7.2.0:
    dependencies:
      has-flag: 4.0.0

  supports-hyperlinks@3.2.0:
    dependencies:
      has-flag: 4.0.0
      supports-color: 7.2.0

  supports-preserve-symlinks-flag@1.0.0: {}

  thenify-all@1.6.0:
    dependencies:
      thenify: 3.3.1

  thenify@3.3.1:
    dependencies:
      any-promise: 1.3.0

  tiny-emitter@2.1.0: {}

  tinybench@6.2.7: {}

  tinyexec@1.6.0: {}

  tinyglobby@0.2.17:
    dependencies:
      fdir: 6.5.0(picomatch@4.0.7)
      picomatch: 4.0.7

  tinyps@0.5.2: {}

  ts-morph@29.1.1:
    dependencies:
      '@ts-morph/common': 0.30.0
      code-block-writer: 13.1.2

  tsdown@0.23.13(@arethetypeswrong/core@0.18.5)(publint@0.3.25)(typescript@7.1.2):
    dependencies:
      cac: 7.1.1
      defu: 6.1.7
      empathic: 2.1.0
      hookable: 6.1.2
      import-without-cache: 0.4.1
      obug: 3.0.0
      picomatch: 4.0.7
      rolldown: 1.6.0
      rolldown-plugin-dts: 0.31.3(rolldown@1.6.0)(typescript@7.1.2)
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      tinyps: 0.5.2
      unconfig-core: 7.5.0
      verkit: 0.5.0
    optionalDependencies:
      '@arethetypeswrong/core': 0.18.5
      publint: 0.3.25
      typescript: 7.1.2
    transitivePeerDependencies:
      - '@volar/typescript'
      - '@vue/language-core'
      - '@yuku-toolchain/wasm'
      - tsrs
      - vue-tsc

  turbo@2.11.20:
    optionalDependencies:
      '@turbo/darwin-64': 2.11.20
      '@turbo/darwin-arm64': 2.11.20
      '@turbo/linux-64': 2.11.20
      '@turbo/linux-arm64': 2.11.20
      '@turbo/windows-64': 2.11.20
      '@turbo/windows-arm64': 2.11.20

  typed-function@4.2.1: {}

  typed-query-selector@2.12.5: {}

  typescript@5.6.1-rc: {}

  typescript@7.1.2:
    optionalDependencies:
      '@typescript/typescript-aix-ppc64': 7.1.2
      '@typescript/typescript-android-arm64': 7.1.2
      '@typescript/typescript-darwin-arm64': 7.1.2
      '@typescript/typescript-darwin-x64': 7.1.2
      '@typescript/typescript-freebsd-arm64': 7.1.2
      '@typescript/typescript-freebsd-x64': 7.1.2
      '@typescript/typescript-linux-arm': 7.1.2
      '@typescript/typescript-linux-arm64': 7.1.2
      '@typescript/typescript-linux-loong64': 7.1.2
      '@typescript/typescript-linux-mips64el': 7.1.2
      '@typescript/typescript-linux-ppc64': 7.1.2
      '@typescript/typescript-linux-riscv64': 7.1.2
      '@typescript/typescript-linux-s390x': 7.1.2
      '@typescript/typescript-linux-x64': 7.1.2
      '@typescript/typescript-netbsd-arm64': 7.1.2
      '@typescript/typescript-netbsd-x64': 7.1.2
      '@typescript/typescript-openbsd-arm64': 7.1.2
      '@typescript/typescript-openbsd-x64': 7.1.2
      '@typescript/typescript-sunos-x64': 7.1.2
      '@typescript/typescript-win32-arm64': 7.1.2
      '@typescript/typescript-win32-x64': 7.1.2

  uglify-js@3.19.3:
    optional: true

  unconfig-core@7.5.0:
    dependencies:
      '@quansync/fs': 1.1.0
      quansync: 1.0.0

  undici-types@8.9.0: {}

  unicode-emoji-modifier-base@1.0.0: {}

  validate-npm-package-name@5.0.1: {}

  verkit@0.5.0: {}

  vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2):
    dependencies:
      lightningcss: 1.33.0
      picomatch: 4.0.7
      postcss: 8.5.36
      rolldown: 1.6.0
      tinyglobby: 0.2.17
    optionalDependencies:
      '@types/node': 26.6.13
      esbuild: 0.28.2
      fsevents: 2.3.3
      napi-windows-process-start-time: 0.1.0

  vitest@5.1.2(@types/node@26.6.13)(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2)):
    dependencies:
      '@types/chai': 5.2.3
      '@vitest/mocker': 5.1.2(vite@8.4.6(@types/node@26.6.13)(esbuild@0.28.2))
      chai: 6.3.0
      es-module-lexer: 2.3.2
      expect-type: 1.5.0
      magic-string: 1.5.4
      obug: 3.0.0
      picomatch: 4.0.7
      std-env: 4.3.0
      tinybench: 6.2.7
      tinyexec: 1.6.0
      tinyglobby: 0.2.17
      vite: 8.4.6(@types/node@26.6.13)(esbuild@0.28.2)
      why-is-node-running: 3.2.1
    optionalDependencies:
      '@types/node': 26.6.13
    transitivePeerDependencies:
      - msw

  wabt@1.0.39: {}

  watr@5.13.8: {}

  webdriver-bidi-protocol@1.0.2: {}

  which@2.0.2:
    dependencies:
      isexe: 2.0.0

  why-is-node-running@3.2.1: {}

  wordwrap@1.0.0: {}

  wrap-ansi@7.0.0:
    dependencies:
      ansi-styles: 4.3.0
      string-width: 4.2.3
      strip-ansi: 6.0.1

  wrap-ansi@9.0.2:
    dependencies:
      ansi-styles: 6.2.3
      string-width: 7.2.0
      strip-ansi: 7.2.0

  ws@8.23.4: {}

  y18n@5.0.8: {}

  yargs-parser@20.2.9: {}

  yargs-parser@22.0.1: {}

  yargs@16.2.2:
    dependencies:
      cliui: 7.0.4
      escalade: 3.2.0
      get-caller-file: 2.0.5
      require-directory: 2.1.1
      string-width: 4.2.3
      y18n: 5.0.8
      yargs-parser: 20.2.9

  yargs@18.2.1:
    dependencies:
      cliui: 9.0.1
      escalade: 3.2.0
      get-caller-file: 2.0.5
      string-width: 8.3.0
      y18n: 5.0.8
      yargs-parser: 22.0.1

  yocto-queue@1.2.2: {}

  yuku@0.30.2:
    optionalDependencies:
      '@yuku-toolchain/darwin-arm64': 0.30.2
      '@yuku-toolchain/darwin-x64': 0.30.2
      '@yuku-toolchain/linux-arm64': 0.30.2
      '@yuku-toolchain/linux-x64': 0.30.2
      '@yuku-toolchain/win32-arm64': 0.30.2
      '@yuku-toolchain/win32-x64': 0.30.2

  zod@4.7.4: {}

  zx@8.8.5: {}
