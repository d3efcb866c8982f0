#pragma once

#include "field/ground.h"
#include "systems/amw_rules.h"

// A7: where a defender stands to make the most of the ground.
namespace bg::amw {

constexpr float fileMm = standFrontMm + 6;

struct Post {
    Vec at;
    Vec start;       // the nearest place in the deployment zone
    float worth = 0; // none for a stand that only fills out the line
};

// A post for each of the defenders, the best for those listed first. Empty if no ground is worth holding.
std::vector<std::optional<Post>> choosePosts(const AmwRules& rules, const Field& field, const Ground& ground,
                                             const std::vector<Profile>& defenders,
                                             const std::vector<Profile>& attackers);

} // namespace bg::amw
