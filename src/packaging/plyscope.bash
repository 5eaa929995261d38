# shellcheck shell=bash
# Completion for plyscope. Flags and their choices come from its own help, so they stay in step.

_plyscope_commands() {
    "$1" --help 2>/dev/null | sed -nE '/^Commands/,/^$/s/^  ([a-z]+) .*/\1/p'
}

# The help for the command that is being typed, or for the window if there is no command.
_plyscope_help() {
    "$1" help "$2" 2>/dev/null || "$1" help window 2>/dev/null
}

# Reads help, and prints the choices of the option $1. A long list goes on after a bar.
_plyscope_choices() {
    tr -d '\n' | sed -E 's/\| +/|/g' | grep -oE -e " $1 [a-z0-9-]+(\|[a-z0-9-]+)+" |
        cut -d' ' -f3 | tr '|' ' '
}

_plyscope() {
    local program=${COMP_WORDS[0]} topic=${COMP_WORDS[1]} words=
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    [[ $topic =~ ^[a-z]+$ ]] || topic=window
    if [[ $word == -* ]]; then
        words=$(_plyscope_help "$program" "$topic" | grep -E '^  --' | grep -oE -e '--[a-z-]+')
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$({ _plyscope_help "$program" "$topic"; _plyscope_help "$program" search; } |
            _plyscope_choices "$previous")
    elif ((COMP_CWORD == 1)); then
        words="$(_plyscope_commands "$program") help"
    elif [[ $topic == help ]]; then
        words="$(_plyscope_commands "$program") window search"
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word" | sort -u)
}
complete -o default -F _plyscope plyscope
