#pragma once

#include "games/farm/rules/stage_run.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

enum class AfterStage { none, path, again, next };

// `may_go_on` is true if the next stage is open.
AfterStage draw_stage_result(ui::Ui& ui, const StageRun& run, bool may_go_on);

}  // namespace qm::farm
