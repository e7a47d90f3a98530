"""Sending and editing messages, within the rate limits and permissions that Discord sets."""
