// libevent defines _GNU_SOURCE, which would give these other structs than Swift has for them.
#include <netdb.h>
#include <sys/select.h>
#include <sys/socket.h>

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
