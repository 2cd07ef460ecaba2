# shellcheck shell=bash
# Bash completion for dreadsheet-cli. Every word offered comes from the program's own output.
# The helpers share the variables of _dreadsheet_cli.

_dreadsheet_ask() {
  LC_ALL=C.UTF-8 LANGUAGE=en "$program" "$@" 2>/dev/null
}

# Offers each line of standard input that begins with the word being typed, and a suffix after it.
_dreadsheet_offer() {
  local word
  while IFS= read -r word; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word${1- }"); fi
  done
}

_dreadsheet_unquote() {
  local word=${1#[\"\']}
  word=${word%[\"\']}
  word=${word//\\/}
  printf '%s\n' "${word/#\~\//$HOME/}"
}

# The lines that `actions` or `facts` prints for the sheet's system, or else for all systems.
_dreadsheet_reference() {
  local system=${options[--system]-}
  if [[ -z $system && -f ${positional[0]-} ]]; then system=${positional[0]}; fi
  _dreadsheet_ask "$1" ${system:+"$system"}
}

# Offers NAME=, or after that its values, from a table of fields on standard input.
_dreadsheet_offer_pair() {
  if [[ $current != *=* ]]; then
    _dreadsheet_offer "=" < <(awk '/^  [a-z]/ && $2 != "derived" && $1 !~ /[A-Z]/ { print $1 }')
    return
  fi
  local name=${current%%=*} current=${current#*=}
  _dreadsheet_offer < <(awk -v name="$name" '$1 == name && $NF ~ /[|]/ { print $NF }' |
    tr '|' '\n' | grep -v '[A-Z…]')
}

# Completes one of the placeholders in a usage line.
_dreadsheet_complete() {
  case $1 in
  ID | SYSTEM*) _dreadsheet_offer < <(_dreadsheet_ask systems | awk '/^[a-z]/ { print $1 }') ;;
  ACTION) _dreadsheet_offer < <(_dreadsheet_reference actions | awk '/^[a-z]/ { print $1 }') ;;
  FACT) _dreadsheet_offer < <(_dreadsheet_reference facts | awk '/^  [a-z]/ && $1 !~ /[A-Z]/ { print $1 }') ;;
  FACT=VALUE) _dreadsheet_offer_pair < <(_dreadsheet_reference facts) ;;
  ARG=VALUE)
    _dreadsheet_offer_pair < <(_dreadsheet_reference actions |
      awk -v action="${positional[1]}" '/^[a-z]/ { inside = $1 == action } inside')
    ;;
  FOLDER) compopt -o dirnames +o nospace 2>/dev/null ;;
  FILE* | SOURCE | ADVENTURE | IMAGE) compopt -o default +o nospace 2>/dev/null ;;
  *[a-z]*\|*) _dreadsheet_offer < <(tr '|' '\n' <<<"$1") ;;
  esac
}

_dreadsheet_cli() {
  local program current help placeholder i words=() positional=() usage=()
  local -A options=()
  COMPREPLY=()
  program=$(_dreadsheet_unquote "${COMP_WORDS[0]}")
  # Bash splits NAME=VALUE into three words.
  for ((i = 1; i <= COMP_CWORD; i++)); do
    if ((i > 1)) && [[ ${COMP_WORDS[i]} == = || (${COMP_WORDS[i - 1]} == = && -n ${COMP_WORDS[i]}) ]]; then
      words[-1]+=${COMP_WORDS[i]}
    else
      words+=("${COMP_WORDS[i]}")
    fi
  done
  current=${words[-1]}

  if ((${#words[@]} == 1)); then
    _dreadsheet_offer < <(_dreadsheet_ask --help |
      awk '/^  [a-z]+ / { print $1 } END { print "--help"; print "--version" }')
    return
  fi
  help=$(_dreadsheet_ask "${words[0]}" --help) || return 0

  for ((i = 1; i < ${#words[@]} - 1; i++)); do
    if [[ ${words[i]} != -[-a-z]* ]]; then
      positional+=("$(_dreadsheet_unquote "${words[i]}")")
      continue
    fi
    # An option's line reads "  -o, --output=FILE   The file to write".
    placeholder=$(grep -E -- "^ +(-., )?${words[i]//[^a-z-]/_}[=,]" <<<"$help" | sed 's/[^=]*=//; s/ .*//')
    if [[ ${words[i]} == *=* ]]; then
      options[${words[i]%%=*}]=${words[i]#*=}
    elif [[ -n $placeholder ]] && ((i == ${#words[@]} - 2)); then
      _dreadsheet_complete "$placeholder"
      return 0
    elif [[ -n $placeholder ]]; then
      options[${words[i]}]=${words[i + 1]}
      ((i += 1))
    fi
  done

  if [[ $current == --*=* ]]; then
    placeholder=$(grep -oE -- " ${current%%=*}=[^ ]+" <<<"$help" 2>/dev/null)
    current=${current#*=}
    _dreadsheet_complete "${placeholder#*=}"
  elif [[ $current == -* ]]; then
    _dreadsheet_offer < <(grep -oE -- ' --[a-z]+' <<<"$help" | tr -d ' ' | sort -u)
  else
    read -ra usage < <(grep -m1 '^  dreadsheet-cli ' <<<"$help" |
      sed -E "s/\[OPTION…\]//; s/ --?[a-z]+ [^ ]+//g; s/[][]//g; s/^ *dreadsheet-cli +[a-z]+//")
    placeholder=${usage[${#positional[@]}]-}
    if [[ -z $placeholder && ${usage[*]} == *… ]]; then placeholder=${usage[-1]}; fi
    if [[ ${usage[0]-} == SYSTEM* ]]; then options[--system]=${positional[0]-}; fi
    _dreadsheet_complete "${placeholder%…}"
  fi
  return 0
}

complete -o nospace -F _dreadsheet_cli dreadsheet-cli
