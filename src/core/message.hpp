#pragma once

#include <concepts>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace rally86 {

/// An untranslated text: a key of the string table, and the arguments for its placeholders.
class Message {
public:
    /// Each argument is a whole number, a text, or another message.
    template <typename... Arguments>
    explicit Message(std::string_view key, const Arguments&... arguments)
        : text_(key), arguments_{argument(arguments)...} {}

    /// A text that is the same in every language, such as a name.
    static Message literal(std::string_view text) {
        Message message{text};
        message.literal_ = true;
        return message;
    }

    bool is_literal() const { return literal_; }
    /// The key, or the text of a literal.
    const std::string& text() const { return text_; }
    const std::vector<Message>& arguments() const { return arguments_; }

    bool operator==(const Message&) const = default;

private:
    static Message argument(const Message& message) { return message; }
    static Message argument(std::string_view text) { return literal(text); }
    static Message argument(std::integral auto number) { return literal(std::to_string(number)); }

    std::string text_;
    std::vector<Message> arguments_;
    bool literal_ = false;
};

/// Something that could not be done, with the reason to give the player.
class Failure : public std::runtime_error {
public:
    explicit Failure(Message message)
        : std::runtime_error(message.text()), message_(std::move(message)) {}

    /// Takes the arguments of a `Message`.
    template <typename... Arguments>
    explicit Failure(std::string_view key, const Arguments&... arguments)
        : Failure(Message{key, arguments...}) {}

    const Message& message() const { return message_; }

private:
    Message message_;
};

} // namespace rally86
