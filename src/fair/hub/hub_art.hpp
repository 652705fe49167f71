#pragma once

#include <array>

#include "gfx/art.hpp"
#include "gfx/palette.hpp"

// The fair's sprites, in units that are pixels on a 1280×720 screen.
namespace qm::fair::art {

inline constexpr std::array festive_colours{palette::tomato, palette::corn, palette::lake,
                                            rgb(0xF47FB4),   rgb(0x6CC551), palette::paper};

constexpr Colour festive(int number) { return festive_colours[number % festive_colours.size()]; }

// These hang from their origin. The pennant and the bulb are white, for tinting.
extern const gfx::Art pennant;
extern const gfx::Art bulb;
extern const gfx::Art lantern;
extern const gfx::Art gondola;
inline constexpr int lantern_variants = 3;
inline constexpr int gondola_variants = 5;

// White, about their middles.
extern const gfx::Art halo;
extern const gfx::Art twinkle;

// The wheel turns about its origin, which goes at `wheel_hub` from the foot of its stand.
extern const gfx::Art wheel;
inline constexpr Vec2 wheel_hub{0, -196};
inline constexpr float wheel_radius = 134;
inline constexpr int wheel_spokes = 10;

// These stand on their origin. Flames 0 to 2 nest, from the red one outside to the pale one at the heart.
extern const gfx::Art firewood;
extern const gfx::Art flame;
extern const gfx::Art popcorn_cart;

// What tickets put up. The mast and the ox stand on their origin, and the rest are about their middles.
extern const gfx::Art balloon;
inline constexpr int balloon_variants = 3;
extern const gfx::Art mast;
extern const gfx::Art ox;
extern const gfx::Art firefly;
// These three only stand for theirs in a list.
extern const gfx::Art lamp_string;
extern const gfx::Art starburst;
extern const gfx::Art marquee;

// The fair's name on a painted board, about its middle. The variant is the language's place in the
// catalogues.
extern const gfx::Art sign;

// The pieces around a booth's window, all with the booth's origin. The variant picks the colours.
extern const gfx::Art booth_roof;
extern const gfx::Art booth_counter;
// The right-hand one.
extern const gfx::Art booth_post;
inline constexpr int booth_variants = 4;

enum class Fairgoer { lad, lass, child, granny, accordionist, piglet };
enum class Step { standing, left, right };
// About 120 tall, turned a little to the right, with the origin between the feet.
gfx::Art fairgoer(Fairgoer who, Step step, bool blinking);

}  // namespace qm::fair::art
