# shellcheck shell=bash
# Installs and activates the pinned tools. Sourced from the repository's root.
#
# Tools and caches live outside the checkout, so that every clone shares them. A changed pixi.toml
# gets a folder of its own, which lets branches with different pins be built side by side.

cache=${QUERMESSE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/quermesse}
toolchain=$cache/toolchain-$(sha256sum pixi.toml | cut -c1-12)
envs=$toolchain/.pixi/envs
server_tools=$cache/server-$(sha256sum pixi-server.toml | cut -c1-12)
pixi_version=0.69.0

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 2
}

find_pixi() {
  local own=$cache/pixi/bin/pixi installer
  if command -v pixi; then return; fi
  if [ ! -x "$own" ]; then
    say "Installing pixi…"
    if installer=$(command -v micromamba || command -v mamba || command -v conda); then
      "$installer" create -y -q -p "$cache/pixi" -c conda-forge "pixi=$pixi_version" >&2
    else
      curl -fsSL https://pixi.sh/install.sh |
        PIXI_VERSION=v$pixi_version PIXI_HOME=$cache/pixi PIXI_NO_PATH_UPDATE=1 bash >&2
    fi
  fi
  printf '%s\n' "$own"
}

# install_environment NAME [MANIFEST FOLDER]
install_environment() {
  local name=$1 manifest=${2:-pixi.toml} folder=${3:-$toolchain} pixi
  [ ! -e "$folder/$name.ready" ] || return 0
  pixi=$(find_pixi)
  say "Installing the $name tools of $manifest…"
  mkdir -p "$folder"
  cp "$manifest" "$folder/pixi.toml"
  "$pixi" install --manifest-path "$folder/pixi.toml" --environment "$name" >&2 ||
    fail "The $name tools could not be installed."
  touch "$folder/$name.ready"
}

# install_node_packages play|all: playing needs only the fonts.
install_node_packages() {
  local stamp=node_modules/.installed lock omit=()
  lock=$(sha256sum package-lock.json)
  case $(cat "$stamp" 2>/dev/null) in "all $lock" | "$1 $lock") return ;; esac
  [ "$1" = all ] || omit=(--omit=dev)
  say "Installing npm packages…"
  npm ci --loglevel=error "${omit[@]}" >&2 || fail "The npm packages could not be installed."
  printf '%s\n' "$1 $lock" >"$stamp"
}

use_native_tools() {
  install_environment default
  install_environment default pixi-server.toml "$server_tools"
  export QUERMESSE_PREFIX=$envs/default QUERMESSE_SERVER_PREFIX=$server_tools/.pixi/envs/default
  export PATH=$QUERMESSE_PREFIX/bin:$PATH
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  export QUERMESSE_PRECOMPILED=$toolchain/precompiled CCACHE_SLOPPINESS=pch_defines,time_macros
  install_node_packages play
}

use_web_tools() {
  use_native_tools
  install_environment web
  install_environment binaryen
  install_node_packages all
  export EMSCRIPTEN=$envs/web/lib/emscripten-4.0.9
  export EM_CONFIG=$toolchain/emscripten.config EM_CACHE=$toolchain/emscripten-cache
  [ -e "$EM_CONFIG" ] || printf '%s\n' "LLVM_ROOT = '$envs/web/bin'" \
    "BINARYEN_ROOT = '$envs/binaryen'" "NODE_JS = '$envs/default/bin/node'" >"$EM_CONFIG"
  # Emscripten lays out its headers at its first compile, and clang-tidy needs them before that.
  [ -e "$EM_CACHE/sysroot_install.stamp" ] || python "$EMSCRIPTEN/embuilder.py" build sysroot >&2
}

# PostgreSQL and Caddy. PostgreSQL will not run as root, and no other user can read root's home.
use_services() {
  local folder=$server_tools
  [ "$(id -u)" != 0 ] || folder=/var/cache/quermesse/${server_tools##*/}
  install_environment services pixi-server.toml "$folder"
  export QUERMESSE_SERVICES=$folder/.pixi/envs/services
}

# use_release_tools film|windows
use_release_tools() {
  local folder
  folder=$cache/release-$(sha256sum pixi-release.toml | cut -c1-12)
  install_environment "$1" pixi-release.toml "$folder"
  export PATH=$PATH:$folder/.pixi/envs/$1/bin
}

use_lint_tools() {
  install_environment lint
  install_node_packages all
  export QUERMESSE_LINT_BIN=$envs/lint/bin QUERMESSE_LINT_CACHE=$cache/lint
}

# configure PRESET: once for each toolchain; after that Ninja reruns CMake when it must.
configure() {
  local stamp=build/$1/toolchain.txt
  [ "$(cat "$stamp" 2>/dev/null)" != "$toolchain $server_tools" ] || return 0
  cmake --preset "$1" --fresh --log-level=WARNING >&2
  printf '%s\n' "$toolchain $server_tools" >"$stamp"
}

# build PRESET [TARGET…]
build() {
  local preset=$1
  shift
  # Native programs paint the site's icons and its guide, which once built is kept up to date.
  if [ "$preset" = web ] && [[ " ${*:-all} " =~ \ all\ |site\  ]]; then
    build native icons
    [ ! -e build/native/guide/en.json ] || build_guide
  fi
  configure "$preset"
  cmake --build "build/$preset" --parallel "$(nproc)" --target "${@:-all}" >&2
}

build_guide() {
  build native quermesse-lab
  if build native guide; then return; fi
  rm -rf build/native/guide build/web/src/fair/site.stamp
  say "The player's guide could not be painted, and the site is built without it."
}
