import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import { instant, oneOf, paging, paragraph, whole } from '../fields.ts';

export const CHAT_LIMITS = { textLength: 4000, messages: 1000 } as const;

const CHAT_STATUSES = ['open', 'resolved'] as const;
export type ChatStatus = (typeof CHAT_STATUSES)[number];

export const CHAT_SIDES = ['restaurant', 'operator'] as const;
export type ChatSide = (typeof CHAT_SIDES)[number];

const chatSchema = z.object({
  id: z.string(),
  kind: z.enum(['chat', 'request']).describe('A request is opened by buying an add-on'),
  subject: z.string(),
  status: z.enum(CHAT_STATUSES),
  messageCount: z.int(),
  unread: z.int().describe('Messages from the other side that this side has not read'),
  preview: z.string().describe('How the last message starts'),
  createdAt: instant,
  lastMessageAt: instant,
});
export type Chat = z.output<typeof chatSchema>;

const messageSchema = z.object({
  position: z.int().describe('From 1'),
  sender: z.enum(CHAT_SIDES),
  author: z.string(),
  text: z.string(),
  sentAt: instant,
});
export type ChatMessage = z.output<typeof messageSchema>;

const newMessage = z.object({ text: paragraph(CHAT_LIMITS.textLength).min(1, 'Write a message first') });
const chatChange = z.object({ status: oneOf(CHAT_STATUSES), readUpTo: whole(0, CHAT_LIMITS.messages) }).partial();
export type ChatChange = z.output<typeof chatChange>;

const asRestaurant = { access: 'user', hosted: true } as const;

export const listChats = endpoint({
  ...asRestaurant,
  method: 'GET',
  path: '/api/support/chats',
  summary: "Your own chats with support, and for an owner the restaurant's add-on requests; last written in first",
  query: z.object(paging),
  response: chatSchema,
  list: true,
});

export const startChat = endpoint({
  ...asRestaurant,
  method: 'POST',
  path: '/api/support/chats',
  summary: 'Start a chat with support, which nobody else in the restaurant can read',
  body: newMessage,
  response: chatSchema,
  created: true,
});

export const getChat = endpoint({
  ...asRestaurant,
  method: 'GET',
  path: '/api/support/chats/:id',
  summary: 'One chat. Poll this, and fetch its messages when `messageCount` grows',
  response: chatSchema,
});

export const changeChat = endpoint({
  ...asRestaurant,
  method: 'PUT',
  path: '/api/support/chats/:id',
  summary: 'Resolve or reopen a chat, or say how far you have read',
  body: chatChange,
  response: chatSchema,
});

export const listChatMessages = endpoint({
  ...asRestaurant,
  method: 'GET',
  path: '/api/support/chats/:id/messages',
  summary: "A chat's messages, oldest first",
  query: z.object(paging),
  response: messageSchema,
  list: true,
});

export const sendChatMessage = endpoint({
  ...asRestaurant,
  method: 'POST',
  path: '/api/support/chats/:id/messages',
  summary: 'Write in a chat, which reopens it if it was resolved',
  body: newMessage,
  response: chatSchema,
  created: true,
});

export const countUnreadReplies = endpoint({
  ...asRestaurant,
  method: 'GET',
  path: '/api/support/unread',
  summary: 'How many replies you have not read',
  response: z.object({ unread: z.int().describe('Messages, in all your chats together') }),
});

// The desk is the operator's end of the same chats.

const asOperator = { access: 'operator', hosted: true } as const;

const deskChatSchema = chatSchema.extend({
  restaurant: z.object({
    id: z.string(),
    name: z.string(),
    demo: z.boolean(),
    priority: z.boolean().describe('It has the Priority Support add-on'),
  }),
});
export type DeskChat = z.output<typeof deskChatSchema>;

const correspondentSchema = z.object({ name: z.string(), role: z.string(), email: z.string() });
export type Correspondent = z.output<typeof correspondentSchema>;

export const listDeskChats = endpoint({
  ...asOperator,
  method: 'GET',
  path: '/api/operator/chats',
  summary: "Every restaurant's chats and add-on requests, last written in first",
  query: z.object({ ...paging, status: oneOf(CHAT_STATUSES).optional(), kind: oneOf(['chat', 'request']).optional() }),
  response: deskChatSchema,
  list: true,
});

export const getDeskChat = endpoint({
  ...asOperator,
  method: 'GET',
  path: '/api/operator/chats/:id',
  summary: 'One chat, and who can read it. That is nobody once its writer has left the restaurant',
  response: deskChatSchema.extend({ correspondents: z.array(correspondentSchema) }),
});

export const changeDeskChat = endpoint({
  ...asOperator,
  method: 'PUT',
  path: '/api/operator/chats/:id',
  summary: 'Resolve or reopen a chat, or say how far the operators have read',
  body: chatChange,
  response: chatSchema,
});

export const listDeskMessages = endpoint({
  ...asOperator,
  method: 'GET',
  path: '/api/operator/chats/:id/messages',
  summary: "A chat's messages, oldest first",
  query: z.object(paging),
  response: messageSchema,
  list: true,
});

export const sendDeskReply = endpoint({
  ...asOperator,
  method: 'POST',
  path: '/api/operator/chats/:id/messages',
  summary: 'Reply in a chat, which reopens it if it was resolved',
  body: newMessage,
  response: chatSchema,
  created: true,
});

export const getDeskSummary = endpoint({
  ...asOperator,
  method: 'GET',
  path: '/api/operator/chat-summary',
  summary: 'How much waits for an answer',
  response: z.object({
    unread: z.int().describe('Messages, in open chats'),
    openChats: z.int(),
    openRequests: z.int(),
  }),
});
