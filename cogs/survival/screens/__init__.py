"""Boards, panels and forms. The presenter picks among them."""
