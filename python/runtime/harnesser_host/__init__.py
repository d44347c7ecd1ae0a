"""The process in which Python games run. The engine embeds these modules and sends them over."""
