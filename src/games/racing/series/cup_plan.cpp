#include "games/racing/series/cup_plan.hpp"

#include "files/formats/pack_file.hpp"

#include <nlohmann/json.hpp>

namespace rally86 {

std::set<RaceKind> every_kind() {
    std::set<RaceKind> kinds;
    for (const ModeInfo& mode : all_modes()) {
        kinds.insert(mode.kind);
    }
    return kinds;
}

CupPlan CupPlan::of(int races, const std::set<RaceKind>& kinds) {
    CupPlan plan{races, every_kind()};
    std::erase_if(plan.left_out, [&kinds](RaceKind kind) { return kinds.contains(kind); });
    return plan;
}

std::vector<RaceKind> CupPlan::kinds_under(Rules rules) const {
    std::vector<RaceKind> list;
    for (const ModeInfo& mode : all_modes()) {
        const RaceKind kind =
            unsuitable_mode(mode.kind, rules) ? RaceKind{mode.kind.game} : mode.kind;
        if (!left_out.contains(mode.kind) && !contains(list, kind)) {
            list.push_back(kind);
        }
    }
    return list;
}

CupPlan plan_of_old_cup(int races_run) {
    CupPlan plan = CupPlan::of(CupPlan{}.races, {{Game::rally}, {Game::track}});
    while (plan.races <= races_run) {
        plan.races += 2;
    }
    return plan;
}

CupPlan read_cup_plan(const Fields& fields) {
    CupPlan plan;
    plan.races = fields.number("races", {cup_lengths.front(), most_pack_races + 1}, plan.races);
    const Json* names = fields.find("kinds");
    if (names == nullptr) {
        return plan;
    }
    std::set<RaceKind> kinds = every_kind();
    std::erase_if(kinds, [names](RaceKind kind) {
        return !names->is_array() || !contains(*names, Json(name_of(kind)));
    });
    if (kinds.empty() || kinds.size() != names->size()) {
        fields.reject("kinds", Message{"wanted.kinds"});
    }
    return kinds.empty() ? plan : CupPlan::of(plan.races, kinds);
}

Json cup_plan_json(const CupPlan& plan) {
    Json json{{"races", plan.races}};
    for (const RaceKind kind : plan.kinds_under(Rules::modern)) {
        json["kinds"].push_back(name_of(kind));
    }
    return json;
}

} // namespace rally86
