"""Settings in Discord's Developer Portal that keep the bot from working, each as a sentence."""

# untranslated: they are for the operator

import discord

TOKEN_REFUSED = "Discord refused DISCORD_TOKEN: copy a new one from the Developer Portal's Bot page."  # noqa: S105
TOKEN_RESET = "DISCORD_TOKEN has been reset: copy a new one from the Developer Portal's Bot page."  # noqa: S105


def blocker(application: discord.AppInfo) -> str | None:
    if application.interactions_endpoint_url:
        return (
            "Discord sends every command to this application's Interactions Endpoint URL, and none to the "
            "bot: clear it on the Developer Portal's General Information page."
        )
    return None


def advice(application: discord.AppInfo) -> list[str]:
    sentences = []
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        sentences.append(
            "The profile's Add App button would add the commands without the bot: on the Developer Portal's "
            "Installation page, add the scope `bot` under Guild Install."
        )
    if not application.privacy_policy_url:
        sentences.append(
            "Discord asks for a privacy policy: publish docs/privacy.md, and give its address on the "
            "Developer Portal's General Information page."
        )
    return sentences
