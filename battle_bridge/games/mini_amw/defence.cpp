#include "games/mini_amw/defence.h"

#include "base/arithmetic.h"
#include "base/sorting.h"
#include "field/outline.h"
#include "games/mini_amw/combat.h"

namespace bg::amw {
namespace {

constexpr float depthStepMm = 12;
// How far a stand may be out of the line, to reach the edge of a hill or a bend of the river.
constexpr int slackSteps = 5;
// Foot can get this far before horse are upon them.
constexpr float beyondZoneMm = 80;
constexpr int mostFiles = 25;

float shareOf(const std::vector<Profile>& troops, const auto& test)
{
    return static_cast<float>(std::ranges::count_if(troops, test)) / static_cast<float>(troops.size());
}

class Survey {
public:
    Survey(const AmwRules& rules, const Field& field, const Ground& ground, const std::vector<Profile>& defenders,
           const std::vector<Profile>& attackers)
        : m_rules(rules), m_ground(ground), m_forward(vecOf(inwardFrom(field.edgeOf(Role::Defender)))),
          m_half(static_cast<float>(field.sizeMm) / 2), m_zone(static_cast<float>(field.deploymentMm)),
          m_isMounted(shareOf(defenders, &Profile::isHorse) > 0.5F),
          m_enemyHorse(shareOf(attackers, &Profile::isHorse)),
          m_enemyMissiles(shareOf(attackers, [](const Profile& each) { return each.weapon.has_value(); }))
    {
    }

    // The line of that many stands that is worth the most. Of equals, the most central and the furthest forward.
    std::vector<Post> bestLine(int stands) const
    {
        const int wing = std::min(mostFiles, static_cast<int>(2 * (m_half - standFrontMm / 2) / fileMm));
        const int files = std::min(stands, wing + 1);
        const float deepest = m_zone + beyondZoneMm;
        const int depths = static_cast<int>(std::min(deepest - standReachMm / 2, 5 * beyondZoneMm) / depthStepMm);
        // In half files from the middle, and in steps back from the front.
        std::vector<std::vector<Post>> posts(2 * wing + 1);
        for (int across = -wing; across <= wing; ++across) {
            for (int back = 0; back <= depths; ++back)
                posts[across + wing].push_back(
                    postAt(static_cast<float>(across) * fileMm / 2, deepest - static_cast<float>(back) * depthStepMm));
        }
        std::vector<Post> best;
        float most = 0;
        for (int back = 0; back <= depths; ++back) {
            std::vector<Post> row;
            for (const std::vector<Post>& file : posts)
                row.push_back(bestNear(file, back));
            for (int first = 0; first + 2 * (files - 1) <= 2 * wing; ++first) {
                float worth = -0.01F * static_cast<float>(std::abs(first + files - 1 - wing));
                for (int i = 0; i < files; ++i)
                    worth += row[first + 2 * i].worth;
                if (worth <= most)
                    continue;
                most = worth;
                best.clear();
                for (int i = 0; i < files; ++i)
                    best.push_back(row[first + 2 * i]);
            }
        }
        return most >= static_cast<float>(files) / 8 ? best : std::vector<Post>();
    }

    Post behind(const Post& post, int ranks) const
    {
        const Vec middle{m_half, m_half};
        return postAt((post.at - middle).dot(m_forward.right()),
                      (post.at - middle).dot(m_forward) + m_half - static_cast<float>(ranks) * standFrontMm);
    }

    bool suits(const Profile& profile, const Post& post) const
    {
        const unsigned shunned = Ground::Blocked | (profile.isHorse ? Ground::Bad | Ground::Wood : 0);
        return (m_ground.at(post.at) & shunned) == 0 && m_ground.contains(post.at, standReachMm / 2);
    }

private:
    // A stand with nothing to hold hangs back, so that the attack falls on the others.
    static Post bestNear(const std::vector<Post>& file, int back)
    {
        const int last = countOf(file) - 1;
        Post best = file[std::min(last, back + slackSteps)];
        for (int step = std::max(0, back - slackSteps); step <= std::min(last, back + slackSteps); ++step) {
            if (file[step].worth > best.worth)
                best = file[step];
        }
        return best;
    }

    Post postAt(float across, float depth) const
    {
        const auto point = [&](float in) {
            return Vec{m_half, m_half} + m_forward * (in - m_half) + m_forward.right() * across;
        };
        const unsigned own = m_ground.at(point(depth));
        Post post{point(depth), point(std::min(depth, m_zone - standReachMm / 2))};
        if ((own & (Ground::Blocked | Ground::River | (m_isMounted ? Ground::Bad | Ground::Wood : 0))) != 0)
            return post;
        for (float passed = m_zone - standReachMm / 2; passed < depth; passed += depthStepMm) {
            if ((m_ground.at(point(passed)) & Ground::River) != 0)
                return post;
        }
        // Horse will go round a wood, and not fight from it.
        const unsigned foes = m_ground.at(point(depth + standReachMm)) & ~unsigned{Ground::Bad | Ground::Wood};
        const MeleeEdge foot = edgeOfGround(m_rules, {}, foes, own, false);
        const MeleeEdge horse = edgeOfGround(m_rules, {.isHorse = true}, foes, own, false);
        const auto count = [](bool holds, float worth) { return holds ? worth : 0; };
        const Shelter shelter = shelterOf(m_rules, m_ground.at(point(depth + 3 * standReachMm)), own);
        post.worth = count(foot.hasPoorFooting, 1 - m_enemyHorse) + count(horse.hasPoorFooting, m_enemyHorse)
                     + count(foot.isAgainstCover, 1.5F) + count(shelter.isCover, m_enemyMissiles)
                     + count(shelter.isCrest, m_enemyMissiles / 2);
        // It is not worth breaking the line for a little.
        if (post.worth < (depth > m_zone ? 1 : 0.5F))
            post.worth = 0;
        return post;
    }

    const AmwRules& m_rules;
    const Ground& m_ground;
    Vec m_forward;
    float m_half;
    float m_zone;
    bool m_isMounted;
    float m_enemyHorse;
    float m_enemyMissiles;
};

} // namespace

std::vector<std::optional<Post>> choosePosts(const AmwRules& rules, const Field& field, const Ground& ground,
                                             const std::vector<Profile>& defenders,
                                             const std::vector<Profile>& attackers)
{
    const Survey survey(rules, field, ground, defenders, attackers);
    std::vector<Post> line = survey.bestLine(countOf(defenders));
    if (line.empty())
        return {};
    sortStably(line, std::greater{}, &Post::worth);
    std::vector<Post> free = line;
    for (size_t i = line.size(); i < defenders.size(); ++i)
        free.push_back(survey.behind(line[i % line.size()], static_cast<int>(i / line.size())));
    std::vector<std::optional<Post>> posts(defenders.size());
    for (size_t i = 0; i < defenders.size(); ++i) {
        const auto post =
            std::ranges::find_if(free, [&](const Post& each) { return survey.suits(defenders[i], each); });
        if (post != free.end()) {
            posts[i] = *post;
            free.erase(post);
        }
    }
    return posts;
}

} // namespace bg::amw
