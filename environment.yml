# All that the app and its tests are built with, from conda-forge. scripts/conda uses it; see docs/building.md.
name: biggame
channels:
  - conda-forge
  - nodefaults
dependencies:
  - sel(linux): gxx
  - sel(osx): cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - qt6-main
  - cpp-httplib
  - libcurl
  - libdeflate
  - libzip
  - tomlplusplus
  - zlib
  - zstd
