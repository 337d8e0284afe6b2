# shellcheck shell=bash
# A Wine of the tests' own, which fetches nothing and adds nothing to the desktop's menus.
export WINEPREFIX=${WINEPREFIX:-$(realpath "$(dirname "${BASH_SOURCE[0]}")/../../build/windows")/wine}
export WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
