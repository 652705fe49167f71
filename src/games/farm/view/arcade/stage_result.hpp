#pragma once

#include "games/farm/rules/arcade_record.hpp"
#include "ui/ui.hpp"

namespace qm::farm {

enum class AfterStage { none, path, again, next };

// The record has noted the run. `best_before` is the stage's best time until then, or 0.
AfterStage draw_stage_result(ui::Ui& ui, const StageRun& run, const ArcadeRecord& record, int best_before);

}  // namespace qm::farm
