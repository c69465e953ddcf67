# shellcheck shell=bash
# bash completion for cuflame. It reads the program's help, and so knows what the program knows.

# Those of the first flame file on the line, or of a blank flame.
_cuflame_paths() {
    local source=--blank word
    for word in "${COMP_WORDS[@]:2}"; do
        if [[ -f $word ]]; then
            source=$word
            break
        fi
    done
    "$1" edit "$source" --index 0 --list | sed -En 's/^([A-Za-z0-9_.]+=).*/\1/p'
}

# Each line of the input as the last item of a list with commas.
_cuflame_items() {
    local earlier=${1%"${1##*,}"} item
    while read -r item _; do
        echo "$earlier$item"
    done
}

_cuflame_palettes() {
    "$1" palettes | sed 's/.* //'
    echo builtin flam3
}

_cuflame_words() {
    local program=${1/#\~/$HOME} word=$2 before=$3 help
    if ((COMP_CWORD == 1)) || [[ $COMP_CWORD == 2 && $before == help ]]; then
        "$program" --help | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p'
        echo --help --version
        return
    fi
    help=$("$program" "${COMP_WORDS[1]}" --help)
    if [[ $word == -* ]]; then
        sed -En 's/^  (-., )?(--[a-z0-9-]+).*/\2/p' <<<"$help"
        echo --help
    elif [[ $before == --set || $before == --sweep ]]; then
        _cuflame_paths "$program"
    elif [[ $before == --palette || $before == --palettes ]]; then
        _cuflame_palettes "$program"
    elif [[ $before == --copy || $before == --remove ]]; then
        _cuflame_paths "$program" | grep -oE '^(layer\.[0-9]+\.)?(xform|final)\.[0-9]+' | uniq
    elif [[ $before == --recipe ]]; then
        "$program" genome recipes | _cuflame_items "$word"
    elif [[ $before == --variations ]]; then
        "$program" variations | _cuflame_items "$word"
    elif [[ $before == --change ]]; then
        tr -d '\n' <<<"$help" | sed -E 's/.*only these:(( +[a-z]+,)+ +[a-z]+).*/\1\n/' |
            tr , '\n' | _cuflame_items "$word"
    elif [[ $before == --size ]]; then
        echo 720p 1080p 1440p 4k 8k
    elif [[ $before == --background ]]; then
        echo black white
    elif [[ ${COMP_WORDS[1]} == variations ]]; then
        "$program" variations | awk '{ print $1 } !seen[$2]++ { print $2 }'
    elif [[ ${COMP_WORDS[1]} == palettes && $before == palettes ]]; then
        _cuflame_palettes "$program"
    elif [[ $before =~ ^--[a-z0-9-]+$ ]]; then
        sed -En "s/^  (-., )?$before ([a-z0-9]+(\\|[a-z0-9]+)+).*/\\2/p" <<<"$help" | tr '|' ' '
    elif ((COMP_CWORD == 2)); then
        # The actions in a line such as "Usage: cuflame genome random | mutate FILE...".
        sed -En '1s/^Usage: cuflame [a-z]+ ([a-z].* \| .*)/\1/p' <<<"$help" | grep -oE '[a-z]+'
    fi
}

_cuflame() {
    local word=$2 before=$3
    # bash splits --option=value into three words.
    if [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    mapfile -t COMPREPLY < <(compgen -W "$(_cuflame_words "$1" "$word" "$before" 2>/dev/null)" -- "$word")
    if [[ ${COMPREPLY[0]} == *= ]]; then
        compopt -o nospace 2>/dev/null
    elif [[ ($before == --palette* || $before == palettes) && $word != -* ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _cuflame cuflame
