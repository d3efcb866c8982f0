# shellcheck shell=bash
# What the checks of installed copies share. Their caller sets `scratch` to a temporary folder.
# shellcheck disable=SC2154

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# quietly COMMAND... Shows what it wrote only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 </dev/null || fail "$(cat "$scratch/log")"$'\n'"This failed: $*"
}

# says PATTERN COMMAND...
says() {
    quietly "${@:2}"
    grep -qE -- "$1" "$scratch/log" || fail "$(cat "$scratch/log")"$'\n'"This did not match $1: ${*:2}"
}

# await COMPLAINT COMMAND... Tries it until it succeeds, for up to two minutes.
await() {
    local end=$((SECONDS + 120))
    until "${@:2}" >"$scratch/log" 2>&1 </dev/null; do
        ((SECONDS < end)) || fail "$(cat "$scratch/log")"$'\n'"$1"
        sleep 0.5
    done
}
