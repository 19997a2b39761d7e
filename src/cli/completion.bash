# Bash completion for dxc2yaml, yaml2dxc, dxcdiff, dxcedit, dxclint and dxcrootsig.

# Options are taken from --help, so they are never out of date. Where nothing is offered, bash
# completes file names.
_dxcyaml() {
    local program=${1/#\~/$HOME} word=$2 option=$3 choices=
    # Bash splits --to=hlsl into three words.
    if [[ $option == = ]]; then
        option=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    word=${word#=}

    case $option in
    --part | --ignore | --remove)
        choices='DXIL HASH ILDB ILDN ISG1 ISGN LIBF OSG1 OSG5 OSGN PCSG PDBI PRIV PSG1 PSV0 RDAT
                 RDEF RTS0 SFI0 SHDR SHEX SRCI STAT VERS'
        ;;
    --from | --to) choices='yaml container hlsl metadata' ;;
    --rs-version) choices='1.0 1.1 1.2' ;;
    --defaults) choices='dxc clang' ;;
    --strip)
        # Offers one more kind after the last comma.
        local chosen=${word%"${word##*,}"}
        choices="${chosen}debug ${chosen}reflection ${chosen}private ${chosen}rootsig"
        ;;
    --color) choices='auto always never' ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" --help 2>/dev/null |
                sed -nE 's/^  (-., |    )(--[a-z-]+).*/\2/p; s/^  (-.) .*/\1/p')
        fi
        ;;
    esac
    # shellcheck disable=SC2207 # macOS's bash has no mapfile.
    COMPREPLY=($(compgen -W "$choices" -- "$word"))
}

complete -o bashdefault -o default -F _dxcyaml dxc2yaml yaml2dxc dxcdiff dxcedit dxclint dxcrootsig
