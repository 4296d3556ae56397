# Sourced from the repository's root. Puts a C linker and a recent enough Rust on the PATH,
# and installs only what is missing.

has() { command -v "$1" >/dev/null; }

install_packages() {
  local as_root=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  if ! has apt-get; then
    echo "Please install these, then try again: $*" >&2
    return 1
  fi
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" apt-get install -qy "$@"
}

# Puts a program on the PATH: the machine's own, or conda-forge's under target/, or else the one
# that the command in the remaining arguments installs.
use_program() {
  local name=$1 home="$PWD/target/$1"
  export PATH="$PATH:$home/bin"
  if has "$name"; then
    return
  elif has micromamba; then
    micromamba create -qy -p "$home" -c conda-forge "$name"
  else
    "${@:2}"
  fi
}

install_node_packages() {
  has npm || install_packages nodejs npm
  if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    echo "Please install Node.js 20 or later, then try again." >&2
    return 1
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

rust_will_do() {
  local needed found
  needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2)
  [ -n "$found" ] && printf '%s\n' "$needed" "$found" | sort -VC
}

# The toolchain goes under target/, so that the machine's own stays as it is.
install_rust() {
  export RUSTUP_HOME="$PWD/target/rust/rustup" CARGO_HOME="$PWD/target/rust/cargo"
  export PATH="$CARGO_HOME/bin:$PATH"
  rust_will_do && return
  has curl || install_packages curl ca-certificates
  curl --proto '=https' -sSf https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --profile minimal --component clippy,rustfmt
}

# Puts a virtual environment under target/ first on the PATH, with the tools that the tests need.
use_python() {
  export VIRTUAL_ENV="$PWD/target/venv"
  if [ ! -x "$VIRTUAL_ENV/bin/pip" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3 python3-venv
    python3 -m venv "$VIRTUAL_ENV"
  fi
  export PATH="$VIRTUAL_ENV/bin:$PATH"
  cmp -s scripts/requirements.txt "$VIRTUAL_ENV/requirements.txt" && return
  pip install -q -r scripts/requirements.txt
  cp scripts/requirements.txt "$VIRTUAL_ENV"
}

export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
has cc || install_packages gcc libc6-dev
rust_will_do || install_rust
