#!/bin/bash
# A Slurm array job in which each task makes one share of a batch:
#
#     sbatch --array=0-7 --gpus=1 slurm-batch.sh render packs/ -o out/
#
# The arguments are cuflame's; `animate` works as well as `render`. Submitting it again makes only
# what is missing. CUFLAME names the program if it is not on the PATH.
#SBATCH --job-name=cuflame
#SBATCH --requeue
set -euo pipefail

if (($# < 2)) || [[ -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
    echo "usage: sbatch --array=0-N slurm-batch.sh render|animate ARGUMENT..." >&2
    exit 2
fi

# Not SLURM_ARRAY_TASK_COUNT alone: with gaps in the array some shares would have no task.
first=${SLURM_ARRAY_TASK_MIN:?}
shards=$((SLURM_ARRAY_TASK_MAX - first + 1))
if ((shards != SLURM_ARRAY_TASK_COUNT)); then
    echo "slurm-batch.sh: --array must be one range without gaps, such as 0-7" >&2
    exit 2
fi

# With exec, Slurm's signals reach cuflame itself.
exec "${CUFLAME:-cuflame}" "$1" --skip-existing \
    --shard "$((SLURM_ARRAY_TASK_ID - first))/$shards" "${@:2}"
