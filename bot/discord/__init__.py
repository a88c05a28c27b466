"""Talking to Discord: routing, replies, messages, components, permissions and throttling."""
