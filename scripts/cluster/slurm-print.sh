#!/bin/bash
# Shares one huge picture among Slurm jobs. Each task of an array renders the flame from a seed of
# its own, and a last job merges their states and writes the picture:
#
#     slurm-print.sh 8 states/ big.flame --scale 8 --quality 500 -- -o print.png --bits 16
#
# The picture gets all 8 tasks' quality together. Running it again carries on from the states in
# the folder. Give sbatch its options through its own variables, such as SBATCH_GPUS=1. CUFLAME
# names the program if it is not on the PATH.
set -euo pipefail

usage() {
    echo "usage: slurm-print.sh TASKS FOLDER FLAME [RENDER OPTION]... -- [OUTPUT OPTION]..." >&2
    exit 2
}

[[ $# -ge 4 && $1 =~ ^[1-9][0-9]*$ ]] || usage
tasks=$1 folder=$2 cuflame=${CUFLAME:-cuflame}
shift 2
render=()
while [[ $# -gt 0 && $1 != -- ]]; do
    render+=("$1")
    shift
done
[[ $# -gt 0 ]] || usage
output=("${@:2}")

states=()
for ((seed = 1; seed <= tasks; seed++)); do
    states+=("$folder/$seed.state")
done

# ${name@Q} quotes a word, so that it reaches the job as it was given.
parts=$(sbatch --parsable --job-name=cuflame-part --array="1-$tasks" --requeue <<JOB
#!/bin/bash
exec ${cuflame@Q} render ${render[*]@Q} -o /dev/null --skip-existing \\
    --seed "\$SLURM_ARRAY_TASK_ID" --save-state ${folder@Q}/"\$SLURM_ARRAY_TASK_ID".state
JOB
)

sbatch --job-name=cuflame-merge --dependency="afterok:${parts%%;*}" --kill-on-invalid-dep=yes <<JOB
#!/bin/bash
${cuflame@Q} merge ${states[*]@Q} -o ${folder@Q}/all.state &&
    exec ${cuflame@Q} render ${folder@Q}/all.state ${output[*]@Q}
JOB
