# shellcheck shell=bash
# What the scripts here begin with. They run in the project's folder, on Debian or Ubuntu.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Any crate that asks pkg-config for a -dev package fails the build.
export PKG_CONFIG=/bin/false

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
  fi
}

# From PyPI into target/tools, which goes on the PATH.
install_python_tools() {
  install_packages python3-venv
  [ -x target/tools/bin/pip ] || python3 -m venv target/tools
  target/tools/bin/pip install --quiet --disable-pip-version-check "$@"
  export PATH="$PWD/target/tools/bin:$PATH"
}
