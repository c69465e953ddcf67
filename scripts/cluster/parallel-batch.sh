#!/bin/bash
# Makes a batch on all of this machine's GPUs through GNU parallel, one job a GPU:
#
#     parallel-batch.sh render packs/ -o out/
#
# The arguments are cuflame's; `animate` works as well as `render`. Running it again makes only
# what is missing. CUFLAME names the program if it is not on the PATH, and CUFLAME_DEVICES, such as
# "cuda:0 cuda:2", picks the devices.
set -euo pipefail

if (($# < 2)); then
    echo "usage: parallel-batch.sh render|animate ARGUMENT..." >&2
    exit 2
fi

cuflame=${CUFLAME:-cuflame}
names=${CUFLAME_DEVICES:-$("$cuflame" devices | awk '/^cuda:/ { printf "%s ", $1 }')}
if [[ -z $names ]]; then
    echo "parallel-batch.sh: there is no GPU, so one job runs on the CPU" >&2
fi
read -ra devices <<<"${names:-cpu}"

# Whole commands are quoted here, since parallel would take a {...} in a file name for its own.
list_jobs() {
    for i in "${!devices[@]}"; do
        printf '%q ' exec "$cuflame" "$1" --skip-existing --shard "$i/${#devices[@]}" \
            --device "${devices[i]}" "${@:2}"
        echo
    done
}

list_jobs "$@" | PARALLEL_SHELL=$BASH parallel --jobs "${#devices[@]}" --line-buffer || exit 1
