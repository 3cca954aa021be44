"""The table service: routes, validation, tokens, statuses and history, with no I/O.

The server, the app's worker and the terminal are its adapters. For a request, an adapter does this:

    request = read_request(method, url, token, body)
    service = TableService(table, history, context)    # from its storage, clock and dice
    reply = handle(request, service)                   # or raises a Refusal

It then stores `service.table` and `service.added`, sends the reply, and calls `service.tick()` at
`service.wake_at`. All of it needs only the standard library and NumPy.
"""
