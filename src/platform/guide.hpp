#pragma once

// The player's guide is a part of the site, so only a page can have one.
namespace qm::platform {

bool has_guide();
// In a new tab, and in the language in use if it has that.
void open_guide();

}  // namespace qm::platform
