# shellcheck shell=bash
# Every check, quickest first. Sourced by ./run lint, with the tools active and both presets configured.
# A failure does not stop the rest, so one run shows all that is wrong.

failed=()

check() {
  say "== $1"
  "${@:2}" || failed+=("$1")
}

mapfile -t cpp_files < <(find src tests -name '*.[ch]pp')
shell_files=(run .ci/run tools/*.sh deploy/desktop/*)
export PYTHONDONTWRITEBYTECODE=1

if [ "${1:-}" = --fix ]; then
  "$QUERMESSE_LINT_BIN/clang-format" -i "${cpp_files[@]}"
  "$QUERMESSE_LINT_BIN/ruff" check --quiet --fix-only
  "$QUERMESSE_LINT_BIN/ruff" format --quiet
  node_modules/.bin/eslint --fix >/dev/null || true
fi

check clang-format "$QUERMESSE_LINT_BIN/clang-format" --dry-run --Werror "${cpp_files[@]}"
check boundaries python tools/check_boundaries.py
check ShellCheck "$QUERMESSE_LINT_BIN/shellcheck" --external-sources "${shell_files[@]}"
check Ruff "$QUERMESSE_LINT_BIN/ruff" check --quiet
check "Ruff format" "$QUERMESSE_LINT_BIN/ruff" format --quiet --diff
check mypy "$QUERMESSE_LINT_BIN/mypy" --no-error-summary
check ESLint node_modules/.bin/eslint --max-warnings 0
check "tsc (page)" node_modules/.bin/tsc --project web
check "tsc (worklet)" node_modules/.bin/tsc --project web/worklet
check "tsc (offline)" node_modules/.bin/tsc --project web/offline

# This reruns CMake if files have come or gone, so that clang-tidy has every file's flags.
for preset in native web; do build "$preset" build.ninja; done
check clang-tidy python tools/tidy.py

if [ ${#failed[@]} != 0 ]; then
  say "Failed: ${failed[*]}"
  exit 1
fi
