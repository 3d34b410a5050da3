#pragma once

#include "cli/commands.hpp"
#include "core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>

namespace rally86 {

/// An error quotes at most this many characters of a bad value.
inline constexpr int longest_value = 40;

inline Message bad_value(std::string_view text, const Message& wanted) {
    return Message{"cli.bad_value", shorten(text, longest_value), wanted};
}

/// Adds flags of each kind of value to CLI11, with their help and errors in the user's language.
class FlagKinds {
public:
    using Reader = std::function<void(const std::string&)>;

    explicit FlagKinds(const Options& options) : options_(options) {}

    std::string help_text(std::string_view name) const {
        return options_.text(Message{"usage." + std::string{name}});
    }
    /// The help of a flag is the string whose key is its long name.
    std::string flag_help(const std::string& flag) const {
        return help_text(flag.substr(flag.rfind("--") + 2));
    }

    /// Lets an option take only these words, in any letter case.
    void limit_to(CLI::Option* option, const std::vector<std::string>& choices) {
        const std::string list = fmt::format("{}", fmt::join(choices, "|"));
        option->option_text(list)->transform([this, choices, list](const std::string& text) {
            if (!contains(choices, to_lower(text))) {
                throw CLI::ValidationError(
                    options_.text(bad_value(text, Message{"wanted.one_of", list})));
            }
            return to_lower(text);
        });
    }

    template <typename Value>
    CLI::Option* add_text(CLI::App& parser, const std::string& flag, Value& value,
                          const std::string& kind) {
        return add_option(parser, flag, [&value](const std::string& text) { value = text; })
            ->type_name(kind);
    }

    template <typename Enum>
    void add_keyword(CLI::App& parser, const std::string& flag, std::optional<Enum>& value) {
        constexpr auto all = names_of<Enum>;
        const auto read = [&value](const std::string& name) { value = from_name<Enum>(name); };
        limit_to(add_option(parser, flag, read), {all.begin(), all.end()});
    }

    /// Adds `--lang` or `--theme`. `find` looks a name up, and `names` lists the valid ones.
    template <typename T>
    void add_drop_in(CLI::App& parser, const std::string& flag, std::optional<T>& value,
                     const std::vector<std::string>& names,
                     std::optional<T> (DropIns::*find)(std::string_view) const) {
        const std::string list = fmt::format("{}", fmt::join(names, "|"));
        const auto read = [=, this, &value](const std::string& name) {
            value = (options_.drop_ins.*find)(name);
            if (!value) {
                throw Failure{why_unusable(name, list)};
            }
        };
        add_option(parser, flag, read)->option_text(list);
    }

    /// Numbers are decimal and have no sign. CLI11 alone would read "010" as 8, and "-1" as a huge
    /// seed.
    template <typename Number, typename Target>
    void add_number(CLI::App& parser, const std::string& flag, Target& value, Number least,
                    Number most) {
        const auto read = [least, most, &value](const std::string& text) {
            Number number = 0;
            const auto [end, error] =
                std::from_chars(text.data(), text.data() + text.size(), number);
            if (error != std::errc{} || *end != '\0' || number < least || number > most) {
                throw Failure{bad_value(text, Message{"wanted.number", least, most})};
            }
            value = number;
        };
        add_option(parser, flag, read)->type_name("N");
    }

    /// Gives `read` the text of the option's value. A `Failure` from it is a usage error.
    CLI::Option* add_option(CLI::App& parser, const std::string& name, const Reader& read,
                            const std::string& help) {
        const auto checked = [this, name, read](const std::string& text) {
            try {
                read(text);
            } catch (const Failure& failure) {
                throw CLI::ValidationError(name, options_.text(failure.message()));
            }
        };
        return parser.add_option_function<std::string>(name, checked, help);
    }
    CLI::Option* add_option(CLI::App& parser, const std::string& flag, const Reader& read) {
        return add_option(parser, flag, read, flag_help(flag));
    }

private:
    /// The fault of the unusable file with this name, or else that the name is not in `list`.
    Message why_unusable(const std::string& name, const std::string& list) const {
        for (const DropIn& file : options_.drop_ins.files()) {
            if (!file.usable() &&
                language_code(to_utf8(file.path.filename())) == language_code(name)) {
                return Message{"place.file", shown(file.path), file.problems.front().message};
            }
        }
        return bad_value(name, Message{"wanted.one_of", list});
    }

    const Options& options_;
};

} // namespace rally86
