class Wire:
    """Stands between a page and its sockets, which can be made to die without a word."""

    def __init__(self, device, alter=lambda message: message):
        self.up, self.dead, self.sockets = True, set(), []
        self._alter = alter
        device.page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        if not self.up:
            return
        self.sockets.append(socket)
        server = socket.connect_to_server()
        server.on_message(lambda text: socket in self.dead or socket.send(self._alter(text)))

    def cut(self):
        self.dead.update(self.sockets)

    def wait(self, device):
        device.until(lambda _: self.sockets)
        device.page.wait_for_timeout(300)  # the socket takes over from the poll
