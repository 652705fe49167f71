#pragma once

#include "audio/sound.hpp"

// The fair's band, which every game may hire.
namespace qm::audio::instruments {

extern const Instrument accordion;
// The accordion's left hand: one soft reed a note, for chords.
extern const Instrument bellows;
// The pífano, a cane flute.
extern const Instrument fife;
extern const Instrument horn;
// The viola caipira, with its paired steel strings.
extern const Instrument viola;
extern const Instrument guitar;
extern const Instrument marimba;
extern const Instrument chime;
extern const Instrument bass;

// The zabumba is a bass drum with a mallet on top and a thin stick, the bacalhau, underneath.
extern const Instrument zabumba;
extern const Instrument zabumba_stick;
extern const Instrument triangle_open;
extern const Instrument triangle_muted;
extern const Instrument shaker;
extern const Instrument snare;
extern const Instrument woodblock;

}  // namespace qm::audio::instruments
