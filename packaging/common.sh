# shellcheck shell=bash
# What the scripts of packaging/ and .ci/ share. Source it from the project's root.

tools=$PWD/build-tools
dist=$PWD/dist
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
version=$(sed -n 's/^project(rally86 VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
export tools dist jobs version

say() { echo "${0##*/}: $*" >&2; }
fail() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# Installs those of the named Debian packages that are missing.
from_debian() {
    have apt-get || fail "this needs Debian or Ubuntu, to install: $*"
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    say "installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Runs apt-get on another suite of Debian, with lists of its own, so the system's stay as they are.
# Takes "deb" or "deb-src", the suite, and apt-get's arguments.
apt_get_in() {
    local kind=$1 suite=$2 lists=$tools/apt/$1-$2 mirror
    shift 2
    # shellcheck disable=SC2016 # apt expands it.
    mirror=${RALLY86_DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [ -n "$mirror" ] ||
        fail "apt knows no mirror of Debian. Run apt-get update on Debian, or set RALLY86_DEBIAN_MIRROR"
    mkdir -p "$lists/lists/partial"
    echo "$kind [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
        >"$lists/sources.list"
    apt-get -qq -o "Dir::Etc::SourceList=$lists/sources.list" -o Dir::Etc::SourceParts=- \
        -o "Dir::State::Lists=$lists/lists" -o "Dir::Cache=$lists" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Takes the name of a folder in build-tools/, and the packages of conda-forge to put in it.
from_conda_forge() {
    local folder=$tools/$1
    shift
    [ ! -d "$folder/conda-meta" ] || return 0
    have micromamba || fail "micromamba is missing. It installs these from conda-forge: $*"
    from_debian ca-certificates
    say "installing $*"
    micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 ||
        { rm -rf "$folder" && fail "micromamba could not install them"; }
}

# Fails if a package, which is a file or a folder, is over the size that the manual promises.
check_size() {
    local bytes
    bytes=$(du -sb "$1" | cut -f 1)
    [ "$bytes" -lt 15000000 ] || fail "$1 has $bytes bytes, which is over 15 MB"
    say "wrote ${1#"$PWD"/}, $((bytes / 1000)) kB"
}
