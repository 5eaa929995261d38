# shellcheck shell=bash
# Completion for plyscope. Flags and their choices come from its own help, so they stay in step.
_plyscope() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words=
    help=$("${COMP_WORDS[0]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
        words=$(grep -oE -e '--[a-z-]+' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(grep -oE -e "$previous [a-z0-9]+(\|[a-z0-9]+)+" <<<"$help" | cut -d' ' -f2 | tr '|' ' ')
    elif ((COMP_CWORD == 1)); then
        words=$(grep -oE '^  plyscope [a-z]+' <<<"$help" | cut -c12-)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}
complete -o default -F _plyscope plyscope
